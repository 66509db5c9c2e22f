import type { IncomingMessage } from 'node:http';
import { parse } from 'node:querystring';
import type { Duplex } from 'node:stream';
import proxyAddress from '@fastify/proxy-addr';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import type { FastifyInstance } from 'fastify';
import {
  type DocumentNode,
  execute,
  type ExecutionArgs,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
} from 'graphql';
import {
  CloseCode,
  type Context,
  handleProtocols,
  makeServer,
  type Server,
  type SubscribePayload,
} from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { OpenCounts } from '../../lib/open-counts.js';
import type { Call } from '../api/call.js';
import type { LimitedApplication } from '../application-limits.js';
import { Config } from '../config.js';
import { ApiError } from '../errors.js';
import { FaultReporter } from '../fault-reporter.js';
import { networkOf, RateLimits } from '../limits.js';
import { Pacer } from '../pacer.js';
import { StrayRequests } from '../stray-requests.js';
import type { Language } from '../words/message.js';
import { languageAskedBy, languageOf, languageOfAnswer } from '../words/negotiation.js';
import { Inserts } from '../workers/deferred-list.js';
import { complexityRule } from './complexity.js';
import { DeferredFields } from './deferred-fields.js';
import { Documents } from './documents.js';
import { formatError } from './errors.js';
import { introspectionRefusal, introspects } from './introspection.js';
import { sendOver } from './sending.js';
import { sharedSubscribe } from './shared-subscribe.js';
import { isStray } from './strays.js';

const PING_MS = 15_000;
/** Subscriptions wait for their reader; this bounds one who keeps asking and never reads. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;
const GOING_AWAY = 1001;

interface Peer {
  readonly ip: string;
  readonly inserts: Inserts;
  /** What the request that opened the socket asked for. */
  readonly language: Language | null;
  /** Counts the socket as its application's, and no longer as its address's. */
  moveTo(application: LimitedApplication): void;
}

/** Serves GraphQL over WebSocket by the `graphql-ws` protocol, under the same limits as HTTP. */
@Injectable()
export class GraphqlSockets implements OnApplicationBootstrap {
  private readonly sockets: WebSocketServer;
  private readonly counts = new OpenCounts();
  private readonly silent = new WeakSet<WebSocket>();
  /** By the message that began each subscription, which is all that `onError` is given of it. */
  private readonly calls = new WeakMap<SubscribePayload, Call>();
  private readonly pings = setInterval(() => this.ping(), PING_MS).unref();

  constructor(
    private readonly config: Config,
    private readonly faults: FaultReporter,
    private readonly limits: RateLimits,
    private readonly pacer: Pacer,
    private readonly strays: StrayRequests,
    private readonly deferred: DeferredFields,
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly adapterHost: HttpAdapterHost,
  ) {
    const maxPayload = config.maxBodyBytes;
    this.sockets = new WebSocketServer({ noServer: true, maxPayload, handleProtocols });
  }

  onApplicationBootstrap(): void {
    const { rateLimit, maxStreams, rateAddressFactor, trustProxy } = this.config;
    const protocol = this.protocol();
    const isProxy = proxyAddress.compile(trustProxy?.split(',').map((it) => it.trim()) ?? []);
    const { server } = this.adapterHost.httpAdapter.getInstance<FastifyInstance>();

    // `IncomingRequest` lets no other upgrade come here.
    server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
      const ip = request.socket.remoteAddress ? proxyAddress(request, isProxy) : '';
      const most = rateLimit ? maxStreams * rateAddressFactor : Infinity;
      const release = this.counts.take(networkOf(ip), most);
      if (!release) return refuse(stream, '429 Too Many Requests\r\nRetry-After: 5');
      const peer = this.peerOf(request, ip, stream, release);
      this.sockets.handleUpgrade(request, stream, head, (it) =>
        this.serve(it, stream, protocol, peer),
      );
    });
  }

  close(): void {
    clearInterval(this.pings);
    for (const socket of this.sockets.clients) {
      socket.close(GOING_AWAY, 'Going away');
      setTimeout(() => socket.terminate(), 500).unref();
    }
    this.sockets.close();
  }

  private peerOf(
    request: IncomingMessage,
    ip: string,
    stream: Duplex,
    releaseAddress: () => void,
  ): Peer {
    let release = releaseAddress;
    stream.once('close', () => release());
    const moveTo = ({ id, limits }: LimitedApplication): void => {
      const mayMove = release === releaseAddress && !stream.destroyed;
      const moved = mayMove && this.counts.take(id, limits.maxStreams);
      if (!moved) return;
      releaseAddress();
      release = moved;
    };
    const query = parse(request.url?.split('?')[1] ?? '');
    const language = languageAskedBy({ query, headers: request.headers });
    return { ip, inserts: new Inserts(), language, moveTo };
  }

  private protocol(): Server<Peer> {
    const documents = new Documents(this.schemaHost.schema, complexityRule(this.config));
    const format = (errors: readonly GraphQLError[], call: Call): GraphQLFormattedError[] =>
      errors.map((error) => formatError(error, this.faults, languageOfAnswer(call)));
    return makeServer<Record<string, unknown>, Peer>({
      subscribe: (args) => sharedSubscribe(args, execute),
      onSubscribe: (context, _id, payload) => this.prepare(context, payload, documents),
      onOperation: async ({ extra }, _id, payload, { contextValue }, outcome) => {
        const [call, result] = [contextValue as Call, await outcome];
        if (call.visitor?.application) extra.moveTo(call.visitor.application);
        if (Symbol.asyncIterator in result) return void this.calls.set(payload, call);
        if (!isStray(call, result)) return;
        const refusal = await this.strays.charge(call.ip);
        return refusal ? { errors: errorsOf(refusal) } : undefined;
      },
      onNext: (_context, _id, _payload, { contextValue }, { data, errors }) => {
        this.deferred.mark(contextValue as Call, data);
        return errors && { data, errors: format(errors, contextValue as Call) };
      },
      onError: ({ extra, connectionParams }, _id, payload, errors) =>
        format(errors, this.calls.get(payload) ?? callOver(extra, connectionParams)),
    });
  }

  private async prepare(
    { connectionParams, subscriptions, extra }: Context<Record<string, unknown>, Peer>,
    payload: SubscribePayload,
    documents: Documents,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const { query, variables, operationName } = payload;
    const contextValue = callOver(extra, connectionParams);
    if (this.config.rateLimit && Object.keys(subscriptions).length > 2 * this.config.maxStreams) {
      return errorsOf(new ApiError('TOO_MANY_STREAMS', 'Too many operations are under way.'));
    }
    const document = await this.documentOf({ query, operationName }, extra, documents);
    if (!('kind' in document)) return document;
    const refusal = introspects(query) && (await introspectionRefusal(this.limits, extra.ip));
    if (refusal) return [refusal];
    const { schema } = this.schemaHost;
    return { schema, document, operationName, variableValues: variables, contextValue };
  }

  /** An address that has sent too many invalid documents has no new one parsed. */
  private async documentOf(
    { query, operationName }: SubscribePayload,
    { ip }: Peer,
    documents: Documents,
  ): Promise<DocumentNode | readonly GraphQLError[]> {
    const barred = !documents.knows(query) && (await this.strays.admitDocument(ip, query));
    if (barred) return errorsOf(barred);
    const document = documents.read(query);
    if ('kind' in document && getOperationAST(document, operationName)) return document;
    const refusal = await this.strays.charge(ip);
    return refusal ? errorsOf(refusal) : document;
  }

  private serve(socket: WebSocket, stream: Duplex, protocol: Server<Peer>, peer: Peer): void {
    const dropIfDeaf = (): void => {
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    };
    const fail = (error: unknown): void => {
      this.faults.report('serve a WebSocket', error);
      socket.close(CloseCode.InternalServerError, 'Internal server error');
    };
    const inOrder = (step: () => Promise<void>): void =>
      this.pacer.gather(() => void step().catch(fail));
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => {
          dropIfDeaf();
          return sendOver(socket, stream, peer.inserts, data);
        },
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => {
          socket.on('message', (data: Buffer) => inOrder(() => handle(data.toString())));
        },
      },
      peer,
    );
    // `ws` has already closed the socket with the fitting code, such as 1009 for a large message.
    socket.on('error', () => undefined);
    socket.on('ping', dropIfDeaf).on('pong', () => this.silent.delete(socket));
    socket.once('close', (code, reason) => inOrder(() => closed(code, reason.toString())));
  }

  private ping(): void {
    for (const socket of this.sockets.clients) {
      if (this.silent.has(socket)) socket.terminate();
      else socket.ping();
      this.silent.add(socket);
    }
  }
}

function callOver(
  { ip, inserts, language }: Peer,
  params: Readonly<Record<string, unknown>> = {},
): Call {
  const query = { lang: languageOf(params.language) ?? language };
  return { headers: headersOf(params), ip, query, inserts };
}

/** An `actAs` that cannot be read must name nobody, rather than leave the key to act as itself. */
function headersOf(params: Readonly<Record<string, unknown>>): Call['headers'] {
  const given = params.authorization ?? params.Authorization;
  const actAs = params.actAs ?? params['Act-As'] ?? params['act-as'];
  return {
    authorization: typeof given === 'string' ? given : undefined,
    'act-as': actAs === undefined ? undefined : typeof actAs === 'string' ? actAs : '',
  };
}

function errorsOf(originalError: ApiError): GraphQLError[] {
  return [new GraphQLError(originalError.message, { originalError })];
}

function refuse(stream: Duplex, status: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    stream.destroy(),
  );
}
