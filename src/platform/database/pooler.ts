/**
 * A transaction pooler lends a server's session for one transaction at a time. So nothing that is
 * set or prepared on a session lasts, and whatever is left on one reaches the pooler's other clients.
 */
import type { Client, QueryConfig, QueryResult } from 'pg';
import type { TransactionFrame } from './session.js';

type Answered = (error: unknown, result?: QueryResult) => void;

/** How TypeORM begins and ends a transaction. Nothing else does. */
const [START, COMMIT, ROLLBACK] = ['START TRANSACTION', 'COMMIT', 'ROLLBACK'];

/** From now on, every statement of a client runs unprepared, in a transaction that has our settings. */
export function frameEveryStatement(client: Client, frame: TransactionFrame): void {
  const send = client.query.bind(client) as (query: string | QueryConfig) => Promise<QueryResult>;
  let isInTransaction = false;

  async function framed(query: QueryConfig): Promise<QueryResult> {
    const wasInTransaction = isInTransaction;
    if ([START, COMMIT, ROLLBACK].includes(query.text)) isInTransaction = query.text === START;

    if (query.text === START) return send(frame.begin);
    if (query.text === COMMIT)
      return (await Promise.all([send(frame.beforeCommit), send(query)]))[1];
    if (wasInTransaction) return send(query);
    // The three are sent at once. If the statement fails, `COMMIT` rolls its transaction back.
    const begin = `${frame.begin};${frame.beforeCommit}`;
    return (await Promise.all([send(begin), send(query), send(COMMIT)]))[1];
  }

  client.query = ((statement: string | QueryConfig, ...rest: unknown[]) => {
    const query = typeof statement === 'string' ? { text: statement } : statement;
    const values = rest.find(Array.isArray) ?? query.values;
    // In one write, since a pooler that hangs up between two would have its reason lost to an EPIPE.
    client.connection.stream.cork();
    const answer = framed({ ...query, values, name: undefined });
    client.connection.stream.uncork();
    const done = rest.find((it) => typeof it === 'function') as Answered | undefined;
    return done ? void answer.then((result) => done(null, result), done) : answer;
  }) as Client['query'];
}
