/** What the people and bots at a table are called. */
import { nth } from '../../lib/lists.js';
import type { GameRules } from '../house/compile.js';
import { seatsOfTeam } from '../rules/ruleset.js';
import { listed } from './phrases.js';

interface Person {
  readonly id: string;
  readonly name: string;
}

/** Who plays what. A game as the API gives it is one. */
export interface Table extends GameRules {
  /** Left out, each seat is called by its number. */
  readonly seats?: readonly { readonly player: Person | null; readonly bot: string | null }[];
  /** Others whom entries may name: the host, and those who were invited or have left. */
  readonly people?: readonly Person[];
}

export class SeatNames {
  private known: readonly string[] | undefined;

  constructor(private readonly table: Table) {}

  /** Two seats never have the same name. */
  seat(seat: number): string {
    this.known ??= seatNames(this.table);
    return this.known[seat] ?? `Seat ${seat}`;
  }

  isPerson(seat: number): boolean {
    return Boolean(this.table.seats?.[seat]?.player);
  }

  person(id: string | undefined): string {
    const { seats = [], people = [] } = this.table;
    const seat = seats.findIndex(({ player }) => player?.id === id);
    return seat < 0 ? (people.find((it) => it.id === id)?.name ?? 'Someone') : this.seat(seat);
  }

  /** A team with what it does: "Ann wins", or "Ann and Cy win". */
  team(team: number, verb: string): string {
    const names = seatsOfTeam(this.table.ruleset, team).map((seat) => this.seat(seat));
    return `${listed(names)} ${verb}${names.length === 1 ? 's' : ''}`;
  }
}

function seatNames(table: Table): string[] {
  const given = (table.seats ?? []).map(
    ({ player, bot }, seat) => player?.name ?? (bot ? `Bot ${seat} (${bot})` : `Seat ${seat}`),
  );
  const looks = given.map((name) => name.normalize('NFKC').trim().toLowerCase());
  return given.map((name, seat) => {
    const look = nth(looks, seat);
    return looks.indexOf(look) === looks.lastIndexOf(look) ? name : `${name} (seat ${seat})`;
  });
}
