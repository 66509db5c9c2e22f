import type { BackgroundTasks } from '../background-tasks.js';
import { isOutage } from '../database/failures.js';
import type { FaultReporter } from '../fault-reporter.js';
import type { WallClock } from '../wall-clock.js';
import { type Batch, Job, type JobKind, type Lane } from './job.js';
import type { Appointment, JobStore } from './job.store.js';

const RENEW_MS = 4000;

export interface Surroundings {
  readonly store: JobStore;
  readonly clock: WallClock;
  readonly tasks: BackgroundTasks;
  readonly faults: FaultReporter;
  readonly stopping: AbortSignal;
  expect(appointments: readonly Appointment[]): void;
}

/** Runs the jobs of one kind on this instance. Lanes take turns, within the kind's share. */
export class JobRunner<Payload> {
  /** The lanes that may have a job due, in the order of their turns. */
  private readonly waiting = new Map<string, Lane>();
  private readonly runs = new Set<Batch<Payload>>();
  /** They stay here until their outcome is stored, so that an outage does not have them done twice. */
  private readonly ran = new Set<Job<Payload>>();
  private readonly stepSoon: () => void;
  private renewedAt = 0;

  constructor(
    private readonly kind: JobKind<Payload>,
    private readonly around: Surroundings,
  ) {
    this.stepSoon = around.tasks.every(`claim ${kind.name} jobs`, RENEW_MS, () => this.step());
  }

  wake({ owner, lane }: Lane): void {
    this.waiting.set(keyOf({ owner, lane }), { owner, lane });
    queueMicrotask(this.stepSoon);
  }

  /** Stores the outcomes of the jobs that have run. */
  async settle(): Promise<void> {
    const jobs = [...this.ran];
    if (jobs.length === 0) return;
    await this.around.store.settle(jobs);
    for (const job of jobs) this.ran.delete(job);
    const kind = this.kind.name;
    this.around.expect(
      jobs.flatMap(({ owner, lane, dueAt }) => (dueAt ? { kind, owner, lane, dueAt } : [])),
    );
  }

  /** One step is under way at a time, so a kind's bookkeeping takes one connection however busy it is. */
  private async step(): Promise<void> {
    const { store, clock, tasks } = this.around;
    await this.settle();
    const running = [...this.runs, ...this.ran].flat().map(({ id }) => id);
    if (running.length === 0) this.renewedAt = performance.now();
    else if (performance.now() - this.renewedAt > RENEW_MS / 2) {
      this.renewedAt = performance.now();
      await store.renew(running);
    }

    const wanted = this.takeTurns();
    if (wanted.length === 0) return;
    const claimed = await store.claim(this.kind, wanted, clock.date(), running);
    for (const { most, ...lane } of wanted) {
      const jobs = claimed
        .filter((it) => it.owner === lane.owner && it.lane === lane.lane)
        .map((it) => new Job(it, this.kind.retries, () => clock.now()));
      if (jobs.length === most) this.waiting.set(keyOf(lane), lane);
      for (let first = jobs.shift(); first; first = jobs.shift()) {
        const batch = [first, ...jobs.splice(0, (this.kind.batch ?? 1) - 1)] as const;
        this.runs.add(batch);
        tasks.run(`run a ${this.kind.name} job`, () => this.run(batch));
      }
    }
    // A lane may have had less than it was offered, which leaves room for the next.
    if (this.waiting.size > 0) this.stepSoon();
  }

  /** Takes the lanes that have room out of the rotation, each with how many jobs it may begin. */
  private takeTurns(): (Lane & { most: number })[] {
    const { share, batch = 1 } = this.kind;
    const held = new Map<string, number>();
    for (const [job] of this.runs) held.set(keyOf(job), (held.get(keyOf(job)) ?? 0) + 1);
    const busyOwners = new Set([...this.runs].map(([{ owner }]) => owner));
    const wanted = [];
    let total = this.runs.size;
    for (const [key, lane] of this.waiting) {
      if (total >= share.inAll) break;
      const free = Math.max(
        Math.floor(share.inAll / 2) - total,
        busyOwners.has(lane.owner) ? 0 : 1,
      );
      const runs = Math.min(share.perLane - (held.get(key) ?? 0), free);
      if (runs === 0) continue;
      this.waiting.delete(key);
      busyOwners.add(lane.owner);
      total += runs;
      wanted.push({ ...lane, most: runs * batch });
    }
    return wanted;
  }

  private async run(batch: Batch<Payload>): Promise<void> {
    await this.attempt(batch);
    this.runs.delete(batch);
    for (const job of batch) this.ran.add(job);
    this.stepSoon();
  }

  private async attempt(batch: Batch<Payload>): Promise<void> {
    const { clock, faults, stopping } = this.around;
    try {
      await this.kind.run(batch, stopping);
    } catch (error) {
      if (stopping.aborted) return batch.forEach((job) => job.putOff());
      if (batch.length > 1 && !isOutage(error)) {
        // One job that cannot be done must not hold back those that came with it.
        for (const job of batch) await this.attempt([job]);
        return;
      }
      faults.report(`run the ${this.kind.name} job ${batch[0].id}`, error);
      if (isOutage(error)) batch.forEach((job) => job.putOff(clock.now() + 1000));
      else batch[0].retry();
    }
  }
}

function keyOf({ owner, lane }: Lane): string {
  return `${owner} ${lane}`;
}
