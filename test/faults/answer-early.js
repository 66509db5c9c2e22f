// A preload for the control: the service confirms each person's move, and commits it afterwards.
import 'reflect-metadata';
import { Committer } from '../../dist/src/games/store/committer.js';

const WRITE_BEHIND_MS = 250;

const { commit } = Committer.prototype;

Committer.prototype.commit = function (change) {
  const entry = change.steps[0]?.entry;
  if (entry?.by !== 'player' || !entry.move) return commit.call(this, change);
  setTimeout(() => commit.call(this, change).catch(() => undefined), WRITE_BEHIND_MS);
  return Promise.resolve(change);
};
