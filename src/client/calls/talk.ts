import { follow } from '../following.js';
import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions, StreamOptions } from '../options.js';
import type { QueryOf, Schemas } from '../types.js';
import { callGroup } from './group.js';

type Message = Schemas['Message'];

/** Table talk, and the operator's say in it. */
export const talkCalls = callGroup({
  sendMessage(
    id: string,
    body: Schemas['SendMessageInput'],
    options?: CommandOptions,
  ): Promise<Message> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/messages', { params, body }));
  },

  messages(
    id: string,
    query: QueryOf<'messages'> = {},
    options?: CallOptions,
  ): Listing<Message, number> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/messages', { params }));
    });
  },

  /** Each message and removal after `after`, once and in order. It never ends by itself. */
  async *messageEvents(
    id: string,
    { after = 0 }: { after?: number } = {},
    options: StreamOptions = {},
  ): AsyncGenerator<Message, void> {
    const messages = follow<Message>(this.http.settings, options, (api) =>
      api.GET('/v1/games/{id}/messages/stream', {
        params: { path: { id }, query: { after } },
        parseAs: 'stream',
      }),
    );
    for await (const message of messages) {
      after = message.number;
      yield message;
    }
  },

  async markMessagesRead(
    id: string,
    body: Schemas['MarkMessagesReadInput'] = {},
    options?: CallOptions,
  ): Promise<void> {
    const params = { path: { id } };
    await this.http.repeatable(options, (api) =>
      api.POST('/v1/games/{id}/messages/read', { params, body }),
    );
  },

  async deleteMessage(id: string, number: number, options?: CallOptions): Promise<void> {
    const params = { path: { id, number } };
    await this.http.repeatable(options, (api) =>
      api.DELETE('/v1/games/{id}/messages/{number}', { params }),
    );
  },

  adminMessages(
    id: string,
    query: QueryOf<'adminMessages'> = {},
    options?: CallOptions,
  ): Listing<Message, number> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/admin/games/{id}/messages', { params }),
      );
    });
  },

  async adminDeleteMessage(id: string, number: number, options?: CallOptions): Promise<void> {
    const params = { path: { id, number } };
    await this.http.once(options, (api) =>
      api.DELETE('/v1/admin/games/{id}/messages/{number}', { params }),
    );
  },
});
