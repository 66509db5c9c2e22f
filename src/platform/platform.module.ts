import { ApolloDriver } from '@nestjs/apollo';
import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { TypeOrmModule } from '@nestjs/typeorm';
import { InputPipe } from './api/input.pipe.js';
import { Pager } from './api/page.js';
import { BackgroundTasks } from './background-tasks.js';
import { Config } from './config.js';
import { Bus } from './database/bus.js';
import { Database } from './database/database.js';
import { EmbeddedVacuum } from './database/embedded-vacuum.js';
import { Sql } from './database/sql.js';
import { WaitLimits } from './database/wait-limits.js';
import { FaultReporter } from './fault-reporter.js';
import { DeferredFields } from './graphql/deferred-fields.js';
import { ListMeter } from './graphql/list-meter.js';
import { apolloOptions } from './graphql/options.js';
import { GraphqlSockets } from './graphql/sockets.js';
import { Guesses } from './guesses.js';
import { EventStreams } from './http/event-streams.js';
import { ProblemFilter } from './http/problem.filter.js';
import { CleanUps } from './jobs/clean-ups.js';
import { JobStore } from './jobs/job.store.js';
import { Jobs } from './jobs/jobs.js';
import { RateLimits } from './limits.js';
import { HealthController } from './observability/health.controller.js';
import { Health } from './observability/health.js';
import { Log } from './observability/log.js';
import { Metrics } from './observability/metrics.js';
import { Pacer } from './pacer.js';
import { PersonalData } from './personal-data.js';
import { StrayRequests } from './stray-requests.js';
import { WallClock } from './wall-clock.js';
import { Workers } from './workers/workers.js';

/** What exists before the application does, and outlives it. */
export interface Resources {
  readonly config: Config;
  readonly database: Database;
  readonly log: Log;
}

const SERVICES = [
  Bus,
  BackgroundTasks,
  CleanUps,
  DeferredFields,
  EmbeddedVacuum,
  EventStreams,
  FaultReporter,
  Guesses,
  Health,
  Jobs,
  JobStore,
  ListMeter,
  Metrics,
  Pacer,
  Pager,
  PersonalData,
  RateLimits,
  Sql,
  StrayRequests,
  WallClock,
  Workers,
];

/** What every feature may use. It knows none of them. */
@Module({})
export class PlatformModule {
  /** `hiddenTypes` are GraphQL types that only an interface leads to. */
  static register(
    { config, database, log }: Resources,
    hiddenTypes: readonly Type[],
  ): DynamicModule {
    const shared = [
      ...SERVICES,
      { provide: Config, useValue: config },
      { provide: Database, useValue: database },
      { provide: Log, useValue: log },
    ];
    return {
      module: PlatformModule,
      global: true,
      imports: [
        TypeOrmModule.forRootAsync({
          useFactory: () => database.source.options,
          dataSourceFactory: () => Promise.resolve(database.source),
        }),
        GraphQLModule.forRootAsync({
          driver: ApolloDriver,
          inject: [FaultReporter, RateLimits, ListMeter, DeferredFields, StrayRequests],
          useFactory: (
            faults: FaultReporter,
            limits: RateLimits,
            lists: ListMeter,
            deferred: DeferredFields,
            strays: StrayRequests,
          ) => apolloOptions(config, faults, limits, lists, deferred, strays, [...hiddenTypes]),
        }),
      ],
      controllers: [HealthController],
      providers: [
        ...shared,
        GraphqlSockets,
        WaitLimits,
        { provide: APP_FILTER, useClass: ProblemFilter },
        { provide: APP_PIPE, useClass: InputPipe },
      ],
      exports: shared,
    };
  }
}
