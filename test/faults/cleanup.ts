/** Undoes what a run has started, however the run ends. */
const undoings: (() => unknown)[] = [];

export function defer(undo: () => unknown) {
  undoings.push(undo);
}

async function unwind(depth: number) {
  while (undoings.length > depth) await Promise.resolve().then(undoings.pop()).catch(console.error);
}

/** Runs `work`, and then undoes what it deferred, last first. Scopes must not overlap. */
export async function scoped<Result>(work: () => Promise<Result>) {
  const depth = undoings.length;
  try {
    return await work();
  } finally {
    await unwind(depth);
  }
}

/** Runs a program that says whether it succeeded, and exits accordingly. */
export function runProgram(program: () => Promise<boolean>) {
  let ending: Promise<never> | undefined;
  const end = (code: number) => (ending ??= unwind(0).then(() => process.exit(code)));
  const fail = (error: unknown) => {
    if (!ending) console.error(error);
    return end(1);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => end(1));
  process.on('uncaughtException', fail);
  program().then((isWell) => end(isWell ? 0 : 1), fail);
}
