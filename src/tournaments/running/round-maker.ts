import { Injectable } from '@nestjs/common';
import { ArrayContains, type EntityManager, In, IsNull } from 'typeorm';
import { Committer } from '../../games/store/committer.js';
import { GameWriter } from '../../games/store/game-writer.js';
import { type Change, gameWatchCode } from '../../games/store/stored-game.js';
import { nth } from '../../lib/lists.js';
import { accountOf } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import type { WorkOf } from '../../platform/workers/work.js';
import { Workers } from '../../platform/workers/workers.js';
import { openingOf } from '../model/games.js';
import type { Contender } from '../pairing/field.js';
import type { pairStoredRound } from '../pairing/index.js';
import type { Edit } from '../store/edit.js';
import { EntrantRow, PairingRow } from '../store/entrant.entity.js';
import { advancerOf } from '../store/results.js';
import { rankEntrants } from '../store/standings.js';
import { TournamentRow } from '../store/tournament.entity.js';
import { TournamentStore } from '../store/tournament.store.js';
import { entrantIdsOf, payerOf, Referee } from './referee.js';

/** They are written in one transaction, which on the embedded database holds up all else. */
const GAMES_AT_ONCE = 8;

const PAIRING: WorkOf<typeof pairStoredRound> = {
  script: import.meta.resolve('../pairing/index.js'),
  name: 'pairStoredRound',
};

const FIELD = `
  SELECT version, (
    SELECT json_agg(json_build_object('id', id, 'isWithdrawn', status = 'withdrawn',
      'hasReturned', has_returned) ORDER BY seed)
    FROM entrants WHERE tournament_id = $1
  ) AS entrants, (
    SELECT coalesce(json_agg(json_build_object('round', round, 'pair', ARRAY[first_id, second_id],
      'winner', winner_id) ORDER BY round, place), '[]')::text
    FROM pairings WHERE tournament_id = $1
  ) AS history FROM tournaments WHERE id = $1`;

const ADD_PAIRINGS = `
  INSERT INTO pairings (tournament_id, round, place, first_id, second_id, game_version, outcome, winner_id)
  SELECT $1, $2, place - 1, first, second, 0,
    CASE WHEN second IS NULL THEN 'bye' END, CASE WHEN second IS NULL THEN first END
  FROM unnest($3::uuid[], $4::uuid[]) WITH ORDINALITY AS pair (first, second, place)`;

/** A pairing that has no game yet, with its entrants by team. */
interface Fixture {
  readonly pairing: PairingRow;
  readonly entrants: readonly EntrantRow[];
}

/** Pairs a round, and then makes its games a few at a time. */
@Injectable()
export class RoundMaker {
  constructor(
    private readonly store: TournamentStore,
    private readonly referee: Referee,
    private readonly writer: GameWriter,
    private readonly committer: Committer,
    private readonly workers: Workers,
    private readonly pacer: Pacer,
  ) {}

  /** Works on the round after the tournament's last, until that has begun or something gets in the way. */
  async make(tournament: TournamentRow, stopping: AbortSignal): Promise<void> {
    const next = { tournamentId: tournament.id, round: tournament.round + 1 };
    if (!(await this.store.manager.existsBy(PairingRow, next))) return this.pair(tournament);
    while (await this.makeSomeGames(tournament)) stopping.throwIfAborted();
  }

  private async pair(tournament: TournamentRow): Promise<void> {
    const [{ id, format, secret }, round] = [tournament, tournament.round + 1];
    if (format === 'knockout') await this.referee.closeRound(tournament);
    type Stored = { version: number; entrants: Contender[]; history: string };
    const { version, ...stored } = nth(await this.store.manager.query<Stored[]>(FIELD, [id]), 0);
    const field = { format, round, secret, ...stored };
    const pairs = await this.workers.run(PAIRING, accountOf(payerOf(tournament)), () => field);

    await this.store.edit(id, async (edit) => {
      // Whoever has left a Swiss meanwhile is walked over. A bracket must rest on its very results.
      const isStale = format === 'knockout' && edit.tournament.version !== version;
      if (isStale || !isMaking(edit, round)) return;
      if (await edit.manager.existsBy(PairingRow, { ...edit.own, round })) return;
      const sides = [pairs.map(([first]) => first), pairs.map(([, second]) => second)];
      await edit.manager.query(ADD_PAIRINGS, [id, round, ...sides]);
    });
  }

  /** A game is written with the pairing that names it, so neither can be without the other. Tells whether there are more. */
  private async makeSomeGames(tournament: TournamentRow): Promise<boolean> {
    const [{ manager }, round] = [this.store, tournament.round + 1];
    const fixtures = await nextFixtures(manager, tournament.id, round);
    const organiser = {
      tournamentId: tournament.id,
      playerIds: ArrayContains([tournament.organiserId]),
    };
    const isOrganiserPlaying = await manager.existsBy(EntrantRow, organiser);
    const games: (Change | null)[] = [];
    for (const fixture of fixtures)
      games.push(await this.gameFor(tournament, fixture, isOrganiserPlaying));

    const announcements: (() => void)[] = [];
    const hasMore = await this.store.edit(tournament.id, async (edit) => {
      if (!isMaking(edit, round)) return false;
      const current = await nextFixtures(edit.manager, tournament.id, round);
      if (outlineOf(current) !== outlineOf(fixtures)) return true;
      for (const [index, fixture] of fixtures.entries()) {
        const [game, place] = [
          nth(games, index),
          { ...edit.own, round, place: fixture.pairing.place },
        ];
        if (game) announcements.push(await this.committer.writeWithin(edit.manager, game));
        const settled = game ? { gameId: game.after.id } : await walkoverOf(edit, fixture);
        await edit.manager.update(PairingRow, place, settled);
      }
      if (fixtures.length === GAMES_AT_ONCE) return true;
      edit.set({ round, nextRoundAt: null });
      edit.record('round-began', { round });
      await rankEntrants(edit);
      return false;
    });
    for (const announce of announcements) announce();
    return hasMore;
  }

  private async gameFor(
    tournament: TournamentRow,
    { pairing, entrants }: Fixture,
    isOrganiserPlaying: boolean,
  ): Promise<Change | null> {
    if (entrants.some(({ status }) => status === 'withdrawn')) return null;
    await this.pacer.turn(payerOf(tournament));
    const teams = entrants.map(({ playerIds }) => playerIds);
    const opening = openingOf(tournament, pairing.round, teams, isOrganiserPlaying);
    const { after, ...change } = await this.writer.creationOf(opening, tournament, null);
    return { ...change, after: { ...after, watch: gameWatchCode(tournament.watch, after.id) } };
  }
}

function isMaking({ tournament }: Edit, round: number): boolean {
  return tournament.status === 'playing' && tournament.round === round - 1;
}

async function nextFixtures(
  manager: EntityManager,
  tournamentId: string,
  round: number,
): Promise<Fixture[]> {
  const where = { tournamentId, round, gameId: IsNull(), outcome: IsNull() };
  const pairings = await manager.find(PairingRow, {
    where,
    order: { place: 'ASC' },
    take: GAMES_AT_ONCE,
  });
  const all = await manager.findBy(EntrantRow, { id: In(pairings.flatMap(entrantIdsOf)) });
  return pairings.map((pairing) => ({
    pairing,
    entrants: entrantIdsOf(pairing).flatMap((id) => all.filter((it) => it.id === id)),
  }));
}

/** All that their games are made from. */
function outlineOf(fixtures: readonly Fixture[]): string {
  return JSON.stringify(
    fixtures.map(({ entrants }) => entrants),
    ['id', 'status', 'playerIds'],
  );
}

async function walkoverOf(
  edit: Edit,
  { pairing, entrants }: Fixture,
): Promise<Pick<PairingRow, 'outcome' | 'winnerId'>> {
  const present = entrants.find(({ status }) => status !== 'withdrawn')?.id ?? null;
  const isKnockout = edit.tournament.format === 'knockout';
  return { outcome: 'walkover', winnerId: isKnockout ? await advancerOf(edit, pairing) : present };
}
