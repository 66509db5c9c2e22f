import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import { Injectable } from '@nestjs/common';
import { type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { type Call, insertsOf } from '../api/call.js';
import { Config } from '../config.js';
import type { Payer } from '../limits.js';
import type { DeferredList } from '../workers/deferred-list.js';
import { Workers } from '../workers/workers.js';
import { selectionOf } from './selection.js';

/** An answer's deferred lists may have so many bytes for each field that `MAX_QUERY_COST` allows. */
const BYTES_IN_A_FIELD = 128;

type Data = Record<string | number, unknown> | null | undefined;

interface WrittenList {
  readonly path: readonly (string | number)[];
  readonly json: Uint8Array;
}

interface Answer {
  readonly lists: WrittenList[];
  /** Each list waits for the one before, so that none is made once the answer has grown too large. */
  bytesLeft: Promise<number>;
}

/**
 * Resolves the fields whose values are deferred lists. A worker thread writes what is selected of
 * them, GraphQL is given an empty list, and the real one takes its place as the answer is sent.
 */
@Injectable()
export class DeferredFields implements ApolloServerPlugin<Call> {
  private readonly answers = new WeakMap<Call, Answer>();

  private readonly listener: GraphQLRequestListener<Call> = {
    willSendResponse: ({ contextValue, response: { body } }) =>
      Promise.resolve(
        body.kind === 'single' ? this.mark(contextValue, body.singleResult.data) : undefined,
      ),
  };

  constructor(
    private readonly config: Config,
    private readonly workers: Workers,
  ) {}

  requestDidStart(): Promise<GraphQLRequestListener<Call>> {
    return Promise.resolve(this.listener);
  }

  async resolve(
    list: DeferredList,
    call: Call,
    payer: Payer,
    info: GraphQLResolveInfo,
  ): Promise<[]> {
    const most = this.config.maxQueryCost * BYTES_IN_A_FIELD;
    const answer = this.answers.get(call) ?? { lists: [], bytesLeft: Promise.resolve(most) };
    this.answers.set(call, answer);
    const selection = selectionOf(info);
    answer.bytesLeft = answer.bytesLeft.then(async (mostBytes) => {
      const json = await this.workers.write(list, payer, { selection, mostBytes });
      answer.lists.push({ path: responsePathAsArray(info.path), json });
      return mostBytes - json.length;
    });
    await answer.bytesLeft;
    return [];
  }

  /** Leaves a stand-in for each written list in a result, unless an error has made its parent null. */
  mark(call: Call, data: Data): void {
    for (const { path, json } of this.answers.get(call)?.lists ?? []) {
      const parent = path.slice(0, -1).reduce((it, key) => it?.[key] as Data, data);
      if (parent) parent[path.at(-1) ?? ''] = insertsOf(call).standInFor(json);
    }
    this.answers.delete(call);
  }
}
