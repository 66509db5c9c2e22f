import { nth } from '../../lib/lists.js';
import type { GameRules } from '../house/compile.js';
import { receiverOf, seatsOfTeam } from '../rules/ruleset.js';
import type { Catalogue } from './catalogue.js';
import { type Named, playerName } from './english.js';
import { message } from './message.js';

interface Person extends Named {
  readonly id: string;
}

/** Who plays what. A game as the API gives it is one. */
export interface Table extends GameRules {
  /** Left out, each seat is called by its number. */
  readonly seats?: readonly { readonly player: Person | null; readonly bot: string | null }[];
  /** Others whom entries may name: the host, and those who were invited or have left. */
  readonly people?: readonly Person[];
}

/** What the people and bots at a table are called. */
export class SeatNames {
  private known: readonly string[] | undefined;

  constructor(
    private readonly table: Table,
    private readonly words: Catalogue,
  ) {}

  /** Two seats never have the same name. */
  seat(seat: number): string {
    this.known ??= this.distinctNames();
    return this.known[seat] ?? this.words.say(message('name.seat', { seat }));
  }

  isPerson(seat: number): boolean {
    return Boolean(this.table.seats?.[seat]?.player);
  }

  person(id: string | undefined): string {
    const { seats = [], people = [] } = this.table;
    const seat = seats.findIndex(({ player }) => player?.id === id);
    if (seat >= 0) return this.seat(seat);
    const known = people.find((it) => it.id === id);
    return known ? playerName(known, this.words) : this.words.say(message('name.stranger'));
  }

  /** Who gets a seat's card in an exchange. */
  receiver(giver: number): string {
    return this.seat(receiverOf(this.table.ruleset, giver));
  }

  /** The values that a sentence about a team needs. */
  team(team: number): { names: string[]; count: number } {
    const names = seatsOfTeam(this.table.ruleset, team).map((seat) => this.seat(seat));
    return { names, count: names.length };
  }

  private distinctNames(): string[] {
    const { table, words } = this;
    const given = (table.seats ?? []).map(({ player, bot }, seat) =>
      player
        ? playerName(player, words)
        : words.say(message(bot ? 'name.bot' : 'name.seat', { seat, level: bot })),
    );
    const looks = given.map((name) => name.normalize('NFKC').trim().toLowerCase());
    return given.map((name, seat) => {
      const look = nth(looks, seat);
      const isAlone = looks.indexOf(look) === looks.lastIndexOf(look);
      return isAlone ? name : words.say(message('name.namesake', { name, seat }));
    });
  }
}
