/** The statistics of a match. */

const Z_95 = 1.96;

export interface CpuSummary {
  readonly mean: number;
  readonly p99: number;
  readonly max: number;
}

export function wilsonInterval(wins: number, games: number): [number, number] {
  const square = Z_95 * Z_95;
  const middle = wins + square / 2;
  const half = Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4);
  const share = (count: number): number => Math.min(1, Math.max(0, count / (games + square)));
  return [share(middle - half), share(middle + half)];
}

/** Spans of this process's CPU, in milliseconds. They are kept to two digits, so memory does not grow. */
export class CpuTimes {
  private readonly counts = new Map<number, number>();
  private count = 0;
  private total = 0;

  /** Begins a span, and gives the function that ends it. */
  start(): () => void {
    const began = process.cpuUsage();
    return () => {
      const { user, system } = process.cpuUsage(began);
      const ms = (user + system) / 1000;
      this.counts.set(twoDigits(ms), (this.counts.get(twoDigits(ms)) ?? 0) + 1);
      this.count++;
      this.total += ms;
    };
  }

  summary(): CpuSummary {
    const mean = twoDigits(this.total / Math.max(1, this.count));
    return { mean, p99: this.quantile(0.99), max: this.quantile(1) };
  }

  private quantile(share: number): number {
    let seen = 0;
    const ascending = [...this.counts].sort(([a], [b]) => a - b);
    return ascending.find(([, count]) => (seen += count) >= share * this.count)?.[0] ?? 0;
  }
}

function twoDigits(value: number): number {
  return Number(value.toPrecision(2));
}
