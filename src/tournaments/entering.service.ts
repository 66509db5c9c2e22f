import { Injectable } from '@nestjs/common';
import { ArrayOverlap } from 'typeorm';
import type { Caller } from '../identity/caller.js';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { isId, newId } from '../platform/ids.js';
import { message } from '../platform/words/message.js';
import { MOST_ENTERED, MOST_ENTRANTS, MOST_ENTRIES } from './model/limits.js';
import { fullRefusal, hasEntered, mayRemoveOthers, NOT_WAITING } from './model/rights.js';
import { Director } from './running/director.js';
import type { Edit } from './store/edit.js';
import { EntrantRow } from './store/entrant.entity.js';
import { runningPairingOf, withdraw } from './store/entrants.js';
import { TournamentChangeRow } from './store/tournament.entity.js';
import { TournamentStore } from './store/tournament.store.js';
import { type Team, Teams } from './teams.js';
import { TournamentDoor } from './tournament-door.js';
import type { EnterTournamentInput, WithdrawEntrantInput } from './views/inputs.dto.js';

const NO_SUCH_ENTRANT = ['NOT_FOUND', message('entrant.notFound')] as const;

const MOST_ENTERED_BY_ONE = `
  SELECT count(*)::int FROM unnest($1::uuid[]) AS player (id)
  JOIN entrants ON player_ids @> ARRAY[player.id] AND player.id <> ALL (awaited_ids)
  JOIN tournaments ON tournaments.id = tournament_id
  WHERE tournaments.status IN ('waiting', 'playing') AND entrants.status <> 'withdrawn'
  GROUP BY player.id ORDER BY 1 DESC LIMIT 1`;

const ENTRANTS_OF_APPLICATION = `
  SELECT sum(entrants)::int AS count FROM tournaments
  WHERE application_id = $1 AND status IN ('waiting', 'playing')`;

/** Entering tournaments, and withdrawing from them. */
@Injectable()
export class EnteringService {
  constructor(
    private readonly store: TournamentStore,
    private readonly door: TournamentDoor,
    private readonly teams: Teams,
    private readonly director: Director,
    private readonly config: Config,
  ) {}

  async enter(caller: Caller, input: EnterTournamentInput): Promise<EntrantRow> {
    const { entrantId: id } = await this.door.once(caller, 'enter', input, async (key) => {
      const visit = await this.door.open(caller, input.tournamentId, input, 'enterTournament');
      const team = await this.teams.of(caller, visit, input);
      return this.door.change(caller, input, 'enterTournament', key, async (edit) => {
        await this.requireRoom(edit, caller, team);
        const entrant = await entrantFor(edit, caller, team);
        const named = input.name && { name: input.name, namedBy: caller.playerId };
        await edit.manager.save(EntrantRow, { ...entrant, ...named });
        edit.record('entered', { entrantId: entrant.id });
        return { ...edit.own, entrantId: entrant.id };
      });
    });
    const entrant = id && (await this.store.manager.findOneBy(EntrantRow, { id }));
    if (!entrant) throw new ApiError(...NO_SUCH_ENTRANT);
    return entrant;
  }

  /** It answers once a running game has been forfeited. */
  async withdraw(caller: Caller, input: WithdrawEntrantInput): Promise<void> {
    const { tournamentId, entrantId: id } = input;
    await this.door.once(caller, 'withdraw', input, async (key) => {
      const jobId = await this.door.change(
        caller,
        input,
        'withdrawEntrant',
        key,
        async (edit, visit) => {
          const entrant =
            isId(id) && (await edit.manager.findOneBy(EntrantRow, { ...edit.own, id }));
          if (!entrant) throw new ApiError(...NO_SUCH_ENTRANT);
          const isOwn = entrant.playerIds.includes(caller.playerId);
          if (!isOwn && !mayRemoveOthers(visit))
            throw new ApiError('FORBIDDEN', message('entrant.notYours'));
          // The organiser can still keep one that has left from coming back.
          if (entrant.status === 'withdrawn' && (isOwn || entrant.isRemoved)) return null;
          await withdraw(edit, entrant, !isOwn);
          if (edit.tournament.status === 'waiting') return null;
          return this.director.call(edit, { gameId: (await runningPairingOf(edit, id))?.gameId });
        },
      );
      if (jobId) await this.director.waitFor(jobId);
      return { tournamentId, entrantId: id };
    });
  }

  private async requireRoom(edit: Edit, caller: Caller, { enteringIds }: Team): Promise<void> {
    if (!this.config.rateLimit) return;
    const { kind, playerId, application } = caller;
    const countOf = async (text: string, value: unknown): Promise<number> =>
      (await edit.manager.query<{ count: number }[]>(text, [value]))[0]?.count ?? 0;
    const entries = { ...edit.own, playerId, type: 'entered' } as const;
    if ((await edit.manager.countBy(TournamentChangeRow, entries)) >= MOST_ENTRIES[kind])
      throw new ApiError(
        'LIMIT_REACHED',
        message('entrant.tooOften', { most: MOST_ENTRIES[kind] }),
      );
    if ((await countOf(MOST_ENTERED_BY_ONE, enteringIds)) >= MOST_ENTERED)
      throw new ApiError('LIMIT_REACHED', message('entrant.tooMany', { most: MOST_ENTERED }));
    if (!application || edit.tournament.status !== 'waiting') return;
    // A round is never refused its games, so they are held to the application's limit here.
    const most = 2 * application.limits.maxOpenGames;
    if ((await countOf(ENTRANTS_OF_APPLICATION, application.id)) >= most)
      throw new ApiError('LIMIT_REACHED', message('entrant.applicationFull', { most }));
  }
}

/** The team's entrant once these players are in it: a new one, one that waited for them, or one that returns. */
async function entrantFor(edit: Edit, caller: Caller, team: Team): Promise<EntrantRow> {
  const { manager, tournament } = edit;
  const { playerIds, enteringIds } = team;
  const near = await manager.findBy(EntrantRow, {
    ...edit.own,
    playerIds: ArrayOverlap(playerIds),
  });
  const same = near.find((it) => playerIds.every((id) => it.playerIds.includes(id)));
  if (same?.status === 'withdrawn')
    return { ...same, status: 'entered', isRemoved: false, hasReturned: true };
  const isTaken = (it: EntrantRow): boolean => playerIds.some((id) => hasEntered(it, id));
  if (near.some((it) => (it !== same || it.status === 'entered') && isTaken(it))) {
    const field = caller.kind === 'application' ? 'externalIds' : 'partnerIds';
    throw new ApiError('ALREADY_ENTERED', message('entrant.theyAlready'), { field });
  }
  if (tournament.status !== 'waiting') throw new ApiError(...NOT_WAITING);
  if (!same && (await manager.countBy(EntrantRow, edit.own)) >= MOST_ENTRANTS[tournament.format])
    throw new ApiError(...fullRefusal(tournament));

  const entrant = same ?? proposalOf(tournament.id, playerIds);
  const awaitedIds = entrant.awaitedIds.filter((id) => !enteringIds.includes(id));
  if (awaitedIds.length > 0) return { ...entrant, awaitedIds };
  edit.set({ entrants: tournament.entrants + 1 });
  return { ...entrant, awaitedIds, status: 'entered' };
}

function proposalOf(tournamentId: string, playerIds: readonly string[]): EntrantRow {
  return {
    id: newId(),
    tournamentId,
    name: null,
    namedBy: null,
    playerIds: [...playerIds],
    awaitedIds: [...playerIds],
    status: 'incomplete',
    isRemoved: false,
    hasReturned: false,
    seed: null,
    rank: 1,
    points: 0,
    games: 0,
    wins: 0,
    tieBreak: 0,
  };
}
