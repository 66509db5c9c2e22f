import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Access } from '../api/access.js';
import { unavailable } from '../errors.js';
import { Health } from './health.js';
import { Metrics } from './metrics.js';

@Controller()
@ApiExcludeController()
export class HealthController {
  constructor(
    private readonly health: Health,
    private readonly metrics: Metrics,
  ) {}

  @Get('health')
  @Access('unchecked')
  async check(): Promise<{ status: 'ok' }> {
    if (!(await this.health.check())) throw unavailable('The database is not taking writes.');
    return { status: 'ok' };
  }

  @Get('metrics')
  @Access('monitor')
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  text(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}
