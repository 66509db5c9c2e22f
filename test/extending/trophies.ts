import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { hasEnded } from '../../dist/src/games/model/game.js';
import { Committer } from '../../dist/src/games/store/committer.js';
import { UNTIL_DONE } from '../../dist/src/platform/jobs/job.js';
import { Jobs } from '../../dist/src/platform/jobs/jobs.js';

@Injectable()
export class Trophies {
  constructor(jobs: Jobs, committer: Committer, source: DataSource) {
    const queue = jobs.define<{ gameId: string }>({
      name: 'trophy',
      share: { perLane: 1, inAll: 4 },
      retries: UNTIL_DONE,
      run: ([{ owner, payload }]) =>
        source.query('INSERT INTO trophies VALUES ($1, $2) ON CONFLICT DO NOTHING', [
          owner,
          payload.gameId,
        ]),
    });
    committer.addJobs(queue, {
      jobsOf: ({ after: { id, state } }) =>
        hasEnded(state) ? [{ owner: state.settings.hostId, payload: { gameId: id } }] : [],
    });
  }
}
