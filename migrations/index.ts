import type { MigrationInterface } from 'typeorm';
import { FirstSchema1798156800000 } from './1798156800000-first-schema.js';
import { OccasionalSnapshots1798243200000 } from './1798243200000-occasional-snapshots.js';
import { OneOutbox1798245000000 } from './1798245000000-one-outbox.js';
import { SafeRepeats1798260000000 } from './1798260000000-safe-repeats.js';
import { SeveralWaits1798280000000 } from './1798280000000-several-waits.js';
import { Applications1798290000000 } from './1798290000000-applications.js';
import { PlayingByTurns1798300000000 } from './1798300000000-playing-by-turns.js';
import { MailPushAndTalk1798310000000 } from './1798310000000-mail-push-and-talk.js';
import { Results1798320000000 } from './1798320000000-results.js';
import { RatingsAndQueue1798330000000 } from './1798330000000-ratings-and-queue.js';
import { RevisionsAndEnds1798400000000 } from './1798400000000-revisions-and-ends.js';
import { OneTableOfJobs1798500000000 } from './1798500000000-one-table-of-jobs.js';
import { NoResumableStreams1798600000000 } from './1798600000000-no-resumable-streams.js';
import { OptionsInStates1798700000000 } from './1798700000000-options-in-states.js';
import { ReturningToRematches1798800000000 } from './1798800000000-returning-to-rematches.js';
import { Tenants1798810000000 } from './1798810000000-tenants.js';
import { Locales1798900000000 } from './1798900000000-locales.js';
import { FairPlay1799000000000 } from './1799000000000-fair-play.js';
import { Tournaments1799100000000 } from './1799100000000-tournaments.js';
import { WhoComesIn1799200000000 } from './1799200000000-who-comes-in.js';
import { BotAccounts1799300000000 } from './1799300000000-bot-accounts.js';

/** Oldest first. A released migration is never edited: a change of schema adds one. */
export const MIGRATIONS: (new () => MigrationInterface)[] = [
  FirstSchema1798156800000,
  OccasionalSnapshots1798243200000,
  OneOutbox1798245000000,
  SafeRepeats1798260000000,
  SeveralWaits1798280000000,
  Applications1798290000000,
  PlayingByTurns1798300000000,
  MailPushAndTalk1798310000000,
  Results1798320000000,
  RatingsAndQueue1798330000000,
  RevisionsAndEnds1798400000000,
  OneTableOfJobs1798500000000,
  NoResumableStreams1798600000000,
  OptionsInStates1798700000000,
  ReturningToRematches1798800000000,
  Tenants1798810000000,
  Locales1798900000000,
  FairPlay1799000000000,
  Tournaments1799100000000,
  WhoComesIn1799200000000,
  BotAccounts1799300000000,
];
