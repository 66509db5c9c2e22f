import { Injectable } from '@nestjs/common';
import { type Named, playerName } from '../../engine/index.js';
import type { Principal } from '../../identity/principal.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { message, type Words } from '../../platform/words/message.js';
import { Names } from '../../players/names.js';
import { MOST_ENTRANTS } from '../model/limits.js';
import { actionsOf, isMember, ownEntrant, type Visit } from '../model/rights.js';
import { EntrantRow } from '../store/entrant.entity.js';
import { TournamentStore } from '../store/tournament.store.js';
import type { EntrantDto, TournamentDto } from './tournament.dto.js';

const MOST_OFFERS = 16;

/** The only way by which a tournament or an entrant leaves the service. */
@Injectable()
export class TournamentViews {
  constructor(
    private readonly store: TournamentStore,
    private readonly names: Names,
  ) {}

  async tournament(visit: Visit): Promise<TournamentDto> {
    const { tournament: row, naming } = visit;
    const { id, name, format, status, version, visibility, terms, organiserId, winnerId } = row;
    const [own, showsCodes] = [ownEntrant(visit), isMember(visit)];
    const winner = winnerId && (await this.store.manager.findOneBy(EntrantRow, { id: winnerId }));
    const offers = naming.filter((it) => it !== own).slice(0, MOST_OFFERS);
    const shown = (it: EntrantRow): Promise<EntrantDto> => this.entrantAt(visit, it);
    return {
      id,
      name: name ?? wordsIn(visit.who.language).say(message('tournament.nameless')),
      format,
      status,
      version,
      organiser: await this.names.player(organiserId),
      visibility,
      invite: showsCodes ? row.invite : null,
      watch: showsCodes ? row.watch : null,
      ruleset: terms.ruleset,
      rated: terms.rated,
      turnSeconds: terms.turnSeconds,
      gameSeconds: terms.gameSeconds ?? null,
      bankSeconds: terms.bankSeconds ?? null,
      quietTime: terms.quietTime ?? false,
      breakSeconds: row.breakSeconds,
      rounds: row.rounds,
      round: row.round,
      entrantCount: row.entrants,
      maxEntrants: MOST_ENTRANTS[format],
      you: own ? await shown(own) : null,
      offers: await Promise.all(offers.map(shown)),
      winner: winner ? await shown(winner) : null,
      actions: actionsOf(visit),
      startsAt: row.startsAt,
      nextRoundAt: row.nextRoundAt,
      createdAt: row.createdAt,
      startedAt: row.startedAt,
      endedAt: row.endedAt,
    };
  }

  entrantAt({ who, tournament }: Visit, entrant: EntrantRow): Promise<EntrantDto> {
    const isItsApplication = who.playerId !== null && who.playerId === tournament.applicationId;
    return this.entrant(entrant, who.language, isItsApplication);
  }

  async entrant(
    { id, tournamentId, name, playerIds, status, awaitedIds, seed }: EntrantRow,
    language: Principal['language'],
    showsExternalIds: boolean,
  ): Promise<EntrantDto> {
    const people = await Promise.all(
      playerIds.map(async (it) => ({ id: it, ...(await this.names.one(it)) })),
    );
    return {
      id,
      tournamentId,
      name: entrantName(name, people, wordsIn(language)),
      players: people.map((it) => ({ id: it.id, name: it.name, bot: it.bot })),
      externalIds: showsExternalIds ? people.flatMap((it) => it.externalId ?? []) : null,
      status,
      awaitedIds,
      seed,
    };
  }
}

/** A name of its own does not hide that a team has a bot account in it. */
function entrantName(own: string | null, players: readonly Named[], words: Words): string {
  if (own === null) return players.map((it) => playerName(it, words)).join(' & ');
  const bots = players.filter(({ bot }) => bot).length;
  if (bots === 0) return own;
  return words.say(
    message(bots === players.length ? 'name.botAccount' : 'player.teamWithBot', { name: own }),
  );
}
