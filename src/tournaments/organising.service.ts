import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { requireRatable } from '../games/model/rated-games.js';
import { clocksOf } from '../games/model/settings.js';
import { newCodes } from '../games/store/stored-game.js';
import type { Caller } from '../identity/caller.js';
import { holdsKey } from '../identity/principal.js';
import { tenantOf } from '../identity/tenant.js';
import { DAY_MS } from '../lib/durations.js';
import { Config } from '../platform/config.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import { newId, newSecret } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import { lockPlayer } from '../players/lock-player.js';
import { requireRuleset } from '../rulesets/require-ruleset.js';
import type { Terms } from './model/games.js';
import { FURTHEST_START_DAYS, MOST_ORGANISED } from './model/limits.js';
import { type Action, admitted, type Visit } from './model/rights.js';
import { Director, waitsUntil } from './running/director.js';
import type { Edit } from './store/edit.js';
import { start, withdrawUnfit } from './store/entrants.js';
import { OPEN_STATUSES, TournamentRow } from './store/tournament.entity.js';
import { TournamentStore } from './store/tournament.store.js';
import { TournamentDoor } from './tournament-door.js';
import type { CreateTournamentInput, TournamentCommandInput } from './views/inputs.dto.js';

/** Making, starting and cancelling tournaments. Each gives the tournament as it then is. */
@Injectable()
export class OrganisingService {
  constructor(
    private readonly store: TournamentStore,
    private readonly door: TournamentDoor,
    private readonly director: Director,
    private readonly config: Config,
    private readonly clock: WallClock,
  ) {}

  async create(caller: Caller, input: CreateTournamentInput): Promise<Visit> {
    const { tournamentId } = await this.door.once(caller, 'create', input, async (key) => {
      const tournament = tournamentOf(caller, input, this.clock.date());
      const make = async (edit: Edit): Promise<void> => {
        await this.requireRoom(edit, caller);
        edit.record('created');
        await this.director.call(edit, { at: waitsUntil(tournament) });
      };
      await this.store.edit(tournament, make, key ?? { playerId: caller.playerId });
      return { tournamentId: tournament.id, entrantId: null };
    });
    return this.door.open(caller, tournamentId);
  }

  start(caller: Caller, input: TournamentCommandInput): Promise<Visit> {
    return this.direct(caller, input, 'startTournament', async (edit, visit) => {
      await withdrawUnfit(edit);
      admitted(visit, 'startTournament');
      await start(edit);
    });
  }

  cancel(caller: Caller, input: TournamentCommandInput): Promise<Visit> {
    return this.direct(caller, input, 'cancelTournament', (edit) => edit.end('cancelled'));
  }

  /** Makes a change, and answers once the games have followed. */
  private async direct(
    caller: Caller,
    input: TournamentCommandInput,
    action: Action,
    work: (edit: Edit, visit: Visit) => Promise<void> | void,
  ): Promise<Visit> {
    const { tournamentId } = await this.door.once(caller, action, input, async (key) => {
      const jobId = await this.door.change(caller, input, action, key, async (edit, visit) => {
        await work(edit, visit);
        return this.director.call(edit);
      });
      await this.director.waitFor(jobId);
      return { tournamentId: input.tournamentId, entrantId: null };
    });
    return this.door.open(caller, tournamentId);
  }

  /** The new one is counted already. */
  private async requireRoom({ manager }: Edit, { kind, playerId }: Caller): Promise<void> {
    if (!this.config.rateLimit) return;
    await lockPlayer(manager, playerId);
    const [most, open] = [
      MOST_ORGANISED[kind],
      { organiserId: playerId, status: In(OPEN_STATUSES) },
    ];
    if ((await manager.countBy(TournamentRow, open)) > most)
      throw new ApiError('LIMIT_REACHED', message('tournament.tooManyOrganised', { most }));
  }
}

function tournamentOf(caller: Caller, input: CreateTournamentInput, now: Date): TournamentRow {
  const { name, format, rounds = null, startsAt = null } = input;
  if (rounds !== null && format !== 'swiss')
    throw invalidInput('rounds', 'only a Swiss takes it. The others have as many as they need.');
  const days = FURTHEST_START_DAYS;
  if (startsAt && (startsAt <= now || +startsAt > +now + days * DAY_MS))
    throw invalidInput('startsAt', message('tournament.startsAt', { days }));
  return {
    id: newId(),
    ...tenantOf(caller),
    organiserId: caller.playerId,
    name,
    format,
    terms: termsOf(caller, input),
    visibility: input.visibility ?? 'private',
    breakSeconds: input.breakSeconds ?? 0,
    ...newCodes(),
    secret: newSecret(16),
    status: 'waiting',
    version: 0,
    entrants: 0,
    rounds,
    round: 0,
    winnerId: null,
    startsAt,
    nextRoundAt: null,
    createdAt: now,
    startedAt: null,
    endedAt: null,
  };
}

function termsOf(caller: Caller, input: CreateTournamentInput): Terms {
  const [ruleset, rated] = [requireRuleset(input.ruleset), input.rated ?? false];
  if (ruleset.teams !== 2)
    throw invalidInput('ruleset', message('tournament.twoTeams', { teams: ruleset.teams }));
  if (rated && !holdsKey(caller)) {
    const detail = 'Only an application’s key makes a rated tournament.';
    throw new ApiError('FORBIDDEN', detail, { field: 'rated' });
  }
  if (rated) requireRatable({ ruleset, origin: 'normal', hints: false }, false);
  const { turnSeconds, gameSeconds } = input;
  return { ruleset, rated, turnSeconds, ...clocksOf(input), ...(gameSeconds && { gameSeconds }) };
}
