import { Piscina } from 'piscina';

/** Threads for work that would keep requests waiting. They start when needed, and yield the CPU. */
export function workerPool(script: URL, threads: number): Piscina {
  return new Piscina({
    filename: script.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 60_000,
    niceIncrement: 5,
  });
}
