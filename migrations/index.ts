import type { MigrationInterface } from 'typeorm';
import { FirstSchema1798156800000 } from './1798156800000-first-schema.js';

/** Oldest first. A released migration is never edited: a change of schema adds one. */
export const MIGRATIONS: (new () => MigrationInterface)[] = [FirstSchema1798156800000];
