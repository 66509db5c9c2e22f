import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from './database.js';

const SERVING_MS = 15_000;
/** By then the requests have had their time, and what is left is done again by another instance. */
const STOPPING_MS = 3000;

/** Bounds each wait for the database while the service runs, which is after its migrations. */
@Injectable()
export class WaitLimits implements OnModuleInit, OnModuleDestroy {
  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    this.database.limitWaits(SERVING_MS);
  }

  onModuleDestroy(): void {
    this.database.limitWaits(STOPPING_MS);
  }
}
