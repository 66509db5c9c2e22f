import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Access, In, InputFields } from '../platform/api/index.js';
import type { Arrival, Departure, Flow } from './code-flow.js';
import { Providers } from './providers.js';

@InputFields()
class BeginInput {
  @In('string', 'Where the provider is to send the browser back to.', { min: 1, max: 2048 })
  readonly redirectUri!: string;
}

@InputFields()
class FinishInput extends BeginInput implements Flow {
  @In('string', 'From the flow.', { min: 1 })
  readonly state!: string;

  @In('string', 'From the flow.', { min: 1 })
  readonly nonce!: string;

  @In('string', 'From the flow.', { min: 1 })
  readonly verifier!: string;

  @In('string', 'The query that the browser came back with.', { max: 8192 })
  readonly query!: string;
}

/**
 * Gets the web client an ID token, with which it then signs in as any client does. The service talks
 * to the provider in its place, since many providers demand a secret or take no calls from pages.
 */
@Controller('browser/oidc')
@Access('anyone', { rate: 'sign-in', evenIfClosed: true })
@ApiExcludeController()
export class CodeFlowController {
  constructor(private readonly providers: Providers) {}

  @Post('begin')
  @HttpCode(200)
  async begin(@Body() { redirectUri }: BeginInput): Promise<Departure> {
    const own = await this.providers.own();
    return (await import('./code-flow.js')).begin(own, redirectUri);
  }

  @Post('finish')
  @HttpCode(200)
  async finish(@Body() { query, ...flow }: FinishInput): Promise<Arrival> {
    const own = await this.providers.own();
    return (await import('./code-flow.js')).finish(own, flow, query);
  }
}
