import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Injectable,
  type BeforeApplicationShutdown,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { NIL } from 'uuid';
import { BackgroundTasks } from '../background-tasks.js';
import { afterCommit } from '../database/after-commit.js';
import { Database } from '../database/database.js';
import { FaultReporter } from '../fault-reporter.js';
import { newId } from '../ids.js';
import { WallClock } from '../wall-clock.js';
import { JobRunner } from './job-runner.js';
import { JobRow } from './job.entity.js';
import type { JobKind, Lane, NewJob, StoredJob } from './job.js';
import { type Appointment, JobStore } from './job.store.js';

/** How soon an instance finds the jobs that another has left. */
const LOOK_ROUND_MS = 5000;
const LONGEST_WAIT_MS = 10_000;

/** What a feature holds of a kind that it has defined. */
export interface JobQueue<Payload> {
  readonly name: string;
  /** Writes a job in the transaction that causes it, and gives its id. */
  add(manager: EntityManager, job: NewJob<Payload>): Promise<string>;
  /** The newest of a lane's jobs that are not over. */
  newest(lane: Lane, most: number): Promise<StoredJob<Payload>[]>;
}

/** The service's background work. It is kept in one table, and any instance may do any of it. */
@Injectable()
export class Jobs implements OnApplicationBootstrap, OnModuleDestroy, BeforeApplicationShutdown {
  private readonly runners = new Map<string, Pick<JobRunner<unknown>, 'wake' | 'settle'>>();
  private readonly stopping = new AbortController();
  private alarm: { at: number; cancel: () => void } | null = null;
  private mayHaveDueJobs = true;

  constructor(
    private readonly store: JobStore,
    private readonly clock: WallClock,
    private readonly tasks: BackgroundTasks,
    private readonly faults: FaultReporter,
    private readonly database: Database,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Call it as a provider is constructed. */
  define<Payload extends object>(kind: JobKind<Payload>): JobQueue<Payload> {
    const [{ name }, { store, clock, tasks, faults }] = [kind, this];
    if (this.runners.has(name)) throw new Error(`Two kinds of job are named ${name}`);
    const around = { store, clock, tasks, faults, stopping: this.stopping.signal };
    if (!kind.isOff)
      this.runners.set(name, new JobRunner(kind, { ...around, expect: (it) => this.expect(it) }));
    return {
      name,
      add: async (manager, job) => {
        const row = { id: newId(), ...this.rowOf(name, job) };
        await manager.insert(JobRow, row);
        afterCommit(manager, () => this.expect([row]));
        return row.id;
      },
      newest: (lane, most) => store.newest(name, lane, most),
    };
  }

  private rowOf(
    kind: string,
    { owner = NIL, lane = '', payload, delayMs = 0 }: NewJob<object>,
  ): Omit<JobRow, 'id' | 'attempts' | 'claimedUntil'> {
    const createdAt = this.clock.date();
    return { kind, owner, lane, payload, createdAt, dueAt: new Date(+createdAt + delayMs) };
  }

  /** Has this instance turn to each lane at its time. A statement that writes jobs itself calls it once committed. */
  expect(appointments: readonly Appointment[]): void {
    for (const { kind, dueAt, ...lane } of appointments) {
      const at = new Date(dueAt).getTime();
      if (at <= this.clock.now()) {
        this.mayHaveDueJobs = true;
        this.runners.get(kind)?.wake(lane);
      } else if (at < (this.alarm?.at ?? Infinity)) this.setAlarm(at);
    }
  }

  /** Lets a request answer after its job is over. It waits ten seconds at most, and the job goes on. */
  async waitFor(id: string): Promise<void> {
    const end = performance.now() + LONGEST_WAIT_MS;
    for (let ms = 5; performance.now() < end; ms = Math.min(2 * ms, 100)) {
      await sleep(ms);
      if (this.stopping.signal.aborted || !(await this.store.has(id))) return;
    }
  }

  async onApplicationBootstrap(): Promise<void> {
    // The embedded database has one instance, so any claim in it is that of a process that died.
    if (this.database.isEmbedded) await this.store.releaseAll();
    this.tasks.every('look for jobs', LOOK_ROUND_MS, () => this.lookRound())();
  }

  onModuleDestroy(): void {
    this.alarm?.cancel();
    this.stopping.abort();
  }

  /** Stores the outcomes of the last runs, so that nothing is done twice or waits for its claim to lapse. */
  async beforeApplicationShutdown(): Promise<void> {
    await this.tasks.beforeApplicationShutdown();
    await Promise.allSettled([...this.runners.values()].map((it) => it.settle()));
  }

  private setAlarm(at: number): void {
    this.alarm?.cancel();
    const cancel = this.clock.after(at - this.clock.now(), () => {
      [this.alarm, this.mayHaveDueJobs] = [null, true];
      this.tasks.run('look for jobs', () => this.look(at));
    });
    this.alarm = { at, cancel };
  }

  /** An instance that has the database to itself knows of every job, and so need not ask while idle. */
  private async lookRound(): Promise<void> {
    if (!this.mayHaveDueJobs && (this.alarm?.at ?? Infinity) > this.clock.now()) return;
    this.mayHaveDueJobs = !this.database.isEmbedded;
    await this.look(0).catch((error: unknown) => {
      this.mayHaveDueJobs = true;
      throw error;
    });
  }

  private async look(since: number): Promise<void> {
    this.expect(
      await this.store.look([...this.runners.keys()], new Date(since), this.clock.date()),
    );
  }
}
