export default {
  marbledUrl: 'http://127.0.0.1:3000',
  /** From `marbled admin applications create`. */
  applicationId: 'YOUR-APPLICATION-ID',
  /** The same two as in `marbled admin applications oidc`. The client is a public one, with no secret. */
  issuer: 'https://id.example.com',
  clientId: 'YOUR-CLIENT-ID',
};
