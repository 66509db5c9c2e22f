// Preloaded into a service: it commits one resignation of a ban and one of a deletion, and is killed.
import 'reflect-metadata';
import { Committer } from '../../dist/src/games/store/committer.js';

const { commit } = Committer.prototype;
const begun = new Set();
let committed = 0;

Committer.prototype.commit = async function (change) {
  const cause = change.steps[0]?.entry.events.find((it) => it.type === 'PlayerResigned')?.cause;
  if (!cause) return commit.call(this, change);
  if (begun.has(cause)) return new Promise(() => undefined);
  begun.add(cause);
  const outcome = await commit.call(this, change);
  if (++committed === 2) process.kill(process.pid, 'SIGKILL');
  return outcome;
};
