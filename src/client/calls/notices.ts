import { Listing } from '../listing.js';
import type { CallOptions } from '../options.js';
import type { QueryOf, Schemas } from '../types.js';
import { callGroup } from './group.js';

/** Email and Web Push. A call that sends a mail or uses up a link is not repeated. */
export const noticeCalls = callGroup({
  service(options?: CallOptions): Promise<Schemas['Service']> {
    return this.http.repeatable(options, (api) => api.GET('/v1/service'));
  },

  myEmail(options?: CallOptions): Promise<Schemas['Email']> {
    return this.http.repeatable(options, (api) => api.GET('/v1/me/email'));
  },

  setEmail(body: Schemas['SetEmailInput'], options?: CallOptions): Promise<Schemas['Email']> {
    return this.http.once(options, (api) => api.PUT('/v1/me/email', { body }));
  },

  async deleteEmail(options?: CallOptions): Promise<void> {
    await this.http.repeatable(options, (api) => api.DELETE('/v1/me/email'));
  },

  async verifyEmail(body: Schemas['VerifyEmailInput'], options?: CallOptions): Promise<void> {
    await this.http.repeatable(options, (api) => api.POST('/v1/email-verifications', { body }));
  },

  async undoEmailChange(
    body: Schemas['UndoEmailChangeInput'],
    options?: CallOptions,
  ): Promise<void> {
    await this.http.once(options, (api) => api.POST('/v1/email-restorations', { body }));
  },

  async requestPasswordReset(
    body: Schemas['RequestPasswordResetInput'],
    options?: CallOptions,
  ): Promise<void> {
    await this.http.once(options, (api) => api.POST('/v1/password-resets', { body }));
  },

  async resetPassword(body: Schemas['ResetPasswordInput'], options?: CallOptions): Promise<void> {
    await this.http.once(options, (api) => api.POST('/v1/password-resets/complete', { body }));
  },

  createPushSubscription(
    body: Schemas['CreatePushSubscriptionInput'],
    options?: CallOptions,
  ): Promise<Schemas['PushSubscription']> {
    return this.http.repeatable(options, (api) => api.POST('/v1/me/push-subscriptions', { body }));
  },

  myPushSubscriptions(
    query: QueryOf<'myPushSubscriptions'> = {},
    options?: CallOptions,
  ): Listing<Schemas['PushSubscription']> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/me/push-subscriptions', { params }),
      );
    });
  },

  async deletePushSubscription(
    subscription: { readonly endpoint: string },
    options?: CallOptions,
  ): Promise<void> {
    const params = { query: { endpoint: subscription.endpoint } };
    await this.http.repeatable(options, (api) =>
      api.DELETE('/v1/me/push-subscriptions', { params }),
    );
  },
});
