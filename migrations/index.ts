import type { MigrationInterface } from 'typeorm';
import { FirstSchema1798156800000 } from './1798156800000-first-schema.js';
import { OccasionalSnapshots1798243200000 } from './1798243200000-occasional-snapshots.js';

/** Oldest first. A released migration is never edited: a change of schema adds one. */
export const MIGRATIONS: (new () => MigrationInterface)[] = [
  FirstSchema1798156800000,
  OccasionalSnapshots1798243200000,
];
