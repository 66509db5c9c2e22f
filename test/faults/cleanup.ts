/** Undoes what a run has started, however the run ends. */
import { AsyncLocalStorage } from 'node:async_hooks';

const scopes = new AsyncLocalStorage<readonly object[]>();
const undoings: { within: readonly object[]; undo: () => unknown }[] = [];

export function defer(undo: () => unknown) {
  undoings.push({ within: scopes.getStore() ?? [], undo });
}

/** Undoes what was deferred within a scope, or anywhere, last first. */
async function unwind(scope?: object) {
  for (;;) {
    const last = undoings.findLastIndex(({ within }) => !scope || within.includes(scope));
    if (last < 0) return;
    await Promise.resolve().then(undoings.splice(last, 1)[0].undo).catch(console.error);
  }
}

/** Runs `work`, and then undoes what it deferred. */
export async function scoped<Result>(work: () => Promise<Result>) {
  const scope = {};
  try {
    return await scopes.run([...(scopes.getStore() ?? []), scope], work);
  } finally {
    await unwind(scope);
  }
}

/** Runs a program that says whether it succeeded, and exits accordingly. */
export function runProgram(program: () => Promise<boolean>) {
  let ending: Promise<never> | undefined;
  const end = (code: number) => (ending ??= unwind().then(() => process.exit(code)));
  const fail = (error: unknown) => {
    if (!ending) console.error(error);
    return end(1);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => end(1));
  process.on('uncaughtException', fail);
  program().then((isWell) => end(isWell ? 0 : 1), fail);
}
