import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Access } from '../api/access.js';
import { Sql } from '../database/sql.js';
import { unavailable } from '../errors.js';
import { Metrics } from './metrics.js';

@Controller()
@Access('unchecked')
@ApiExcludeController()
export class HealthController {
  constructor(
    private readonly sql: Sql,
    private readonly metrics: Metrics,
  ) {}

  @Get('health')
  async health(): Promise<{ status: 'ok' }> {
    await this.sql.rows('SELECT 1').catch(() => {
      throw unavailable('The database is away.');
    });
    return { status: 'ok' };
  }

  @Get('metrics')
  @Header('content-type', 'text/plain; version=0.0.4; charset=utf-8')
  text(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}
