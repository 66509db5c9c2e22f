import * as oauth from 'oauth4webapi';

/** Goes to the provider to sign in. Once the page has been sent back, it gives the ID token. */
export async function idTokenFrom({ issuer, clientId }) {
  const issuerUrl = new URL(issuer);
  const options = { [oauth.allowInsecureRequests]: issuerUrl.hostname === '127.0.0.1' };
  const discovery = await oauth.discoveryRequest(issuerUrl, options);
  const server = await oauth.processDiscoveryResponse(issuerUrl, discovery);
  const [client, here] = [{ client_id: clientId }, location.origin + location.pathname];
  const query = new URLSearchParams(location.search);

  if (!query.has('state')) {
    const [state, nonce] = [oauth.generateRandomState(), oauth.generateRandomNonce()];
    const verifier = oauth.generateRandomCodeVerifier();
    sessionStorage.flow = JSON.stringify({ state, nonce, verifier });
    const request = new URLSearchParams({
      ...client,
      response_type: 'code',
      scope: 'openid profile',
      redirect_uri: here,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      state,
      nonce,
    });
    location.assign(`${server.authorization_endpoint}?${request}`);
    return new Promise(() => {});
  }

  history.replaceState(null, '', here);
  const { state, nonce, verifier } = JSON.parse(sessionStorage.flow);
  const code = oauth.validateAuthResponse(server, client, query, state);
  const grant = [oauth.None(), code, here, verifier, options];
  const answer = await oauth.authorizationCodeGrantRequest(server, client, ...grant);
  const checks = { expectedNonce: nonce };
  return (await oauth.processAuthorizationCodeResponse(server, client, answer, checks)).id_token;
}
