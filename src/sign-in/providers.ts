import { Injectable } from '@nestjs/common';
import { Config } from '../platform/config.js';
import { Log } from '../platform/observability/log.js';
import { WallClock } from '../platform/wall-clock.js';
import type { Provider } from './provider.js';
import { refusedToken } from './refusals.js';

/** The service as a client of its own provider. */
export interface OwnClient {
  readonly provider: Provider;
  readonly clientId: string;
  readonly secret: string | null;
}

/** The OpenID providers that the operator has named. Their libraries are loaded at the first sign-in. */
@Injectable()
export class Providers {
  private readonly byIssuer = new Map<string, Provider>();

  constructor(
    private readonly config: Config,
    private readonly clock: WallClock,
    private readonly log: Log,
  ) {}

  async own(): Promise<OwnClient> {
    const { oidcIssuer, oidcClientId: clientId, oidcClientSecret: secret } = this.config;
    if (!oidcIssuer || !clientId) throw refusedToken('NO_PROVIDER');
    return { provider: await this.at(oidcIssuer), clientId, secret };
  }

  /** The issuer is fetched, so it must come from the operator, and never from a token. */
  async at(issuer: string): Promise<Provider> {
    const { Provider } = await import('./provider.js');
    const provider = this.byIssuer.get(issuer) ?? new Provider(issuer, this.clock, this.log);
    this.byIssuer.set(issuer, provider);
    return provider;
  }
}
