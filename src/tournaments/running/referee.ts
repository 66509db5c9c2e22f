import { Injectable } from '@nestjs/common';
import { ArrayContains, In, IsNull, Not } from 'typeorm';
import type { NewEntry } from '../../games/model/events.js';
import type { GameState } from '../../games/model/game.js';
import { endByHost } from '../../games/model/hosting.js';
import { type Decision, GameWriter } from '../../games/store/game-writer.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { chunksOf, nth } from '../../lib/lists.js';
import type { Payer } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { forfeit, noShowRuling, seatsOf } from '../model/games.js';
import type { Edit } from '../store/edit.js';
import { EntrantRow, PairingRow } from '../store/entrant.entity.js';
import { recordResult } from '../store/results.js';
import { rankEntrants } from '../store/standings.js';
import type { TournamentRow } from '../store/tournament.entity.js';
import { TournamentStore } from '../store/tournament.store.js';

const GAMES_AT_ONCE = 32;

/** A tournament's work takes its turns apart from its organiser's own requests. */
export function payerOf({ applicationId, organiserId }: TournamentRow): Payer {
  return { playerId: `tournaments of ${applicationId ?? organiserId}`, address: '' };
}

/** Ends the games that cannot go on, and takes note of what has happened in the others. */
@Injectable()
export class Referee {
  constructor(
    private readonly store: TournamentStore,
    private readonly writer: GameWriter,
    private readonly pacer: Pacer,
  ) {}

  /** Looks at these games, and at all that a cancelled tournament has left running. */
  async settle(tournament: TournamentRow, gameIds: readonly string[]): Promise<void> {
    const [{ manager }, tournamentId] = [this.store, tournament.id];
    const isCancelled = tournament.status === 'cancelled';
    if (gameIds.length === 0 && !isCancelled) return;
    const pairings = await manager.findBy(PairingRow, [
      { tournamentId, gameId: In(gameIds) },
      ...(isCancelled ? [{ tournamentId, gameId: Not(IsNull()), outcome: IsNull() }] : []),
    ]);
    const id = In(pairings.flatMap(entrantIdsOf));
    const gone = (await manager.findBy(EntrantRow, { id, status: 'withdrawn' })).map((it) => it.id);
    await this.review(tournament, pairings, (pairing) => ({ state }) => {
      const withdrawn = entrantIdsOf(pairing).findIndex((it) => gone.includes(it));
      return rulingOn(state, isCancelled, withdrawn);
    });
  }

  /** Makes the results of a knockout's round final, before the next is paired from them. */
  async closeRound(tournament: TournamentRow): Promise<void> {
    const played = { tournamentId: tournament.id, round: tournament.round, gameId: Not(IsNull()) };
    const pairings = await this.store.manager.findBy(PairingRow, played);
    await this.review(
      tournament,
      pairings,
      () =>
        ({ isResultFinal }) =>
          isResultFinal ? null : { amend: { isResultFinal: true } },
    );
  }

  private async review(
    tournament: TournamentRow,
    pairings: readonly PairingRow[],
    decisionFor: (pairing: PairingRow) => Decision,
  ): Promise<void> {
    const decided = async (pairing: PairingRow): Promise<StoredGame> => {
      await this.pacer.turn(payerOf(tournament));
      for (;;) {
        const { game, step } = await this.writer.change(
          pairing.gameId ?? '',
          null,
          decisionFor(pairing),
        );
        if (!step) return game;
      }
    };
    for (const some of chunksOf(pairings, GAMES_AT_ONCE)) {
      const games = await Promise.all(some.map(decided));
      await this.store.edit(tournament.id, async (edit) => {
        let hasResult = false;
        for (const [index, game] of games.entries()) {
          await keepSubstitutes(edit, nth(some, index), game);
          if (await recordResult(edit, game)) hasResult = true;
        }
        if (hasResult) await rankEntrants(edit);
      });
    }
  }
}

/** By team. */
export function entrantIdsOf({ firstId, secondId }: PairingRow): string[] {
  return secondId ? [firstId, secondId] : [firstId];
}

/** `withdrawn` is the team of an entrant that has withdrawn, or -1. */
function rulingOn(game: GameState, isCancelled: boolean, withdrawn: number): NewEntry | null {
  if (game.status !== 'playing') return null;
  if (isCancelled) return endByHost(game, null);
  return withdrawn < 0 ? noShowRuling(game) : forfeit(game, withdrawn, 'choice');
}

/** A substitute plays on for the entrant in later rounds, unless they are in an entrant already. */
async function keepSubstitutes(edit: Edit, pairing: PairingRow, game: StoredGame): Promise<void> {
  if (pairing.outcome !== null) return;
  const { manager } = edit;
  const ids = entrantIdsOf(pairing);
  for (const { id, playerIds } of await manager.findBy(EntrantRow, { id: In(ids) })) {
    for (const [place, { playerId }] of seatsOf(game.state, ids.indexOf(id)).entries()) {
      if (playerId === null || playerId === playerIds[place]) continue;
      if (await manager.existsBy(EntrantRow, { ...edit.own, playerIds: ArrayContains([playerId]) }))
        continue;
      playerIds[place] = playerId;
      await manager.update(EntrantRow, id, { playerIds });
      edit.record('substituted', { round: pairing.round, entrantId: id, gameId: game.id });
    }
  }
}
