import type { ApolloServerPlugin, GraphQLRequestListener } from '@apollo/server';
import type { Call } from '../api/call.js';
import type { Language } from '../words/message.js';
import { languageOfAnswer } from '../words/negotiation.js';

/** Says which language an answer is in. It also notes that of each error, since `formatError` is given no context. */
export class AnswerLanguage implements ApolloServerPlugin<Call> {
  private readonly ofErrors = new WeakMap<object, Language>();

  private readonly listener: GraphQLRequestListener<Call> = {
    didEncounterErrors: ({ contextValue, errors }) => {
      for (const error of errors) this.ofErrors.set(error, languageOfAnswer(contextValue));
      return Promise.resolve();
    },
    willSendResponse: ({ contextValue, response }) => {
      response.http.headers.set('content-language', languageOfAnswer(contextValue));
      return Promise.resolve();
    },
  };

  requestDidStart(): Promise<GraphQLRequestListener<Call>> {
    return Promise.resolve(this.listener);
  }

  of(error: unknown): Language | undefined {
    return this.ofErrors.get(error as object);
  }
}
