/** The authorization code flow, with PKCE, state and nonce. */
import * as oauth from 'oauth4webapi';
import { nameIn } from './claimed-names.js';
import { requireFitUrl } from './provider-fetch.js';
import type { OwnClient } from './providers.js';
import { providerDown, refusedToken } from './refusals.js';

/** What a browser keeps while it is at the provider. The service keeps nothing. */
export interface Flow {
  readonly redirectUri: string;
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
}

export interface Departure {
  readonly url: string;
  readonly flow: Flow;
}

export interface Arrival {
  readonly idToken: string;
  readonly name: string | null;
}

export async function begin(
  { provider, clientId }: OwnClient,
  redirectUri: string,
): Promise<Departure> {
  const { authorization_endpoint: endpoint } = await provider.metadata();
  const [state, nonce] = [oauth.generateRandomState(), oauth.generateRandomNonce()];
  const verifier = oauth.generateRandomCodeVerifier();
  const url = requireFitUrl(provider.issuer, endpoint);
  const query = {
    response_type: 'code',
    scope: 'openid profile',
    client_id: clientId,
    redirect_uri: redirectUri,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return { url: url.href, flow: { redirectUri, state, nonce, verifier } };
}

/** `query` is that of the address which the provider sent the browser back to. */
export async function finish(own: OwnClient, flow: Flow, query: string): Promise<Arrival> {
  const { provider, clientId, secret } = own;
  const [server, client] = [await provider.metadata(), { client_id: clientId }];
  try {
    const answer = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      authenticationOf(server, secret),
      oauth.validateAuthResponse(server, client, new URLSearchParams(query), flow.state),
      flow.redirectUri,
      flow.verifier,
      provider.requestOptions,
    );
    const tokens = await oauth.processAuthorizationCodeResponse(server, client, answer, {
      expectedNonce: flow.nonce,
      requireIdToken: true,
    });
    return { idToken: tokens.id_token ?? '', name: await nameOf(own, tokens) };
  } catch (error) {
    if (isOurSecretRefused(error))
      provider.noteFailure(new Error('It refuses OIDC_CLIENT_SECRET.'));
    if (isRefusal(error)) throw refusedToken('FLOW_FAILED');
    provider.noteFailure(error);
    throw providerDown(1);
  }
}

function authenticationOf(
  server: oauth.AuthorizationServer,
  secret: string | null,
): oauth.ClientAuth {
  if (secret === null) return oauth.None();
  return server.token_endpoint_auth_methods_supported?.includes('client_secret_post')
    ? oauth.ClientSecretPost(secret)
    : oauth.ClientSecretBasic(secret);
}

/** Many providers keep names out of an ID token. A sign-in does not fail for want of one. */
async function nameOf(
  { provider, clientId }: OwnClient,
  tokens: oauth.TokenEndpointResponse,
): Promise<string | null> {
  const [server, client] = [await provider.metadata(), { client_id: clientId }];
  const claims = oauth.getValidatedIdTokenClaims(tokens);
  if (!claims) return null;
  return (
    nameIn(claims) ??
    oauth
      .userInfoRequest(server, client, tokens.access_token, provider.requestOptions)
      .then((answer) => oauth.processUserInfoResponse(server, client, claims.sub, answer))
      .then((info) => nameIn(info) ?? null)
      .catch(() => null)
  );
}

function isOurSecretRefused(error: unknown): boolean {
  if (error instanceof oauth.WWWAuthenticateChallengeError) return true;
  return error instanceof oauth.ResponseBodyError && error.error === 'invalid_client';
}

/** As against a provider that could not be reached. */
function isRefusal(error: unknown): boolean {
  return [
    oauth.AuthorizationResponseError,
    oauth.OperationProcessingError,
    oauth.ResponseBodyError,
    oauth.UnsupportedOperationError,
    oauth.WWWAuthenticateChallengeError,
  ].some((kind) => error instanceof kind);
}
