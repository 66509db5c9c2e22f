import { Injectable } from '@nestjs/common';
import { seatOf } from '../games/model/game.js';
import { type Decision, GameWriter } from '../games/store/game-writer.js';
import { MemberStore, OPEN_STATUSES } from '../games/store/member.store.js';
import { UNTIL_DONE } from '../platform/jobs/job.js';
import { Jobs } from '../platform/jobs/jobs.js';
import { PersonalData } from '../platform/personal-data.js';

const GAMES_AT_ONCE = 50;

/** Changes all of one player's waiting and running games. */
@Injectable()
export class OpenGames {
  constructor(
    private readonly members: MemberStore,
    private readonly writer: GameWriter,
    jobs: Jobs,
    personalData: PersonalData,
  ) {
    const planDrops = jobs.define({
      name: 'drop-plans',
      share: { perLane: 1, inAll: 4 },
      retries: UNTIL_DONE,
      run: ([{ owner }], stopping) => this.changeAll(owner, withoutPlanOf(owner), stopping),
    });
    // A plan lies in its game's row, and would go on to play a thief's moves.
    personalData.keep(['games'], ({ manager, playerId }) =>
      planDrops.add(manager, { owner: playerId, payload: {} }),
    );
    personalData.keep(['entries', 'snapshots', 'checkpoints', 'reviews', 'idempotency_keys']);
    personalData.keep(['members', 'member_tags', 'standings', 'last_ends', 'open_games']);
  }

  /** A game that cannot be changed does not hold back the others. Its error is thrown after them. */
  async changeAll(playerId: string, decide: Decision, stopping: AbortSignal): Promise<void> {
    const filter = { playerId, statuses: OPEN_STATUSES, limit: GAMES_AT_ONCE };
    const errors: unknown[] = [];
    let games = await this.members.newest(filter, null);
    for (let last = games.at(-1); last; last = games.at(-1)) {
      stopping.throwIfAborted();
      await Promise.all(
        games.map(({ id }) => this.writer.change(id, null, decide).catch((it) => errors.push(it))),
      );
      games = await this.members.newest(filter, last.id);
    }
    if (errors.length > 0) throw errors[0];
  }
}

function withoutPlanOf(playerId: string): Decision {
  return ({ state, plans }) => {
    const others = plans.filter(({ seat }) => seat !== seatOf(state, playerId));
    return others.length < plans.length ? { amend: { plans: others } } : null;
  };
}
