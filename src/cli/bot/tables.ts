import { type Game, isApiError, type MarbledClient } from '../../client/index.js';
import { isPassing } from '../../client/retrying.js';
import { playerName } from '../../engine/index.js';
import type { Account } from './account.js';
import { say, warn } from './say.js';

const SHUT_OUT: readonly string[] = ['UNAUTHENTICATED', 'BANNED'];

export interface Wishes {
  /** How many tables it sits at at once. A waiting ticket counts as one. */
  readonly atOnce: number;
  readonly inAll: number;
  readonly takesInvitations: boolean;
  readonly ticket: Parameters<MarbledClient['joinQueue']>[0] | null;
}

/** Which tables a bot sits at. It goes by what the service says, so a restart of either loses nothing. */
export class Tables {
  private readonly client: MarbledClient;
  private readonly playerId: string;
  private readonly options: { readonly signal: AbortSignal };
  private readonly seated = new Set<string>();
  private ended = 0;
  private hasOldTickets = true;

  constructor(
    { client, me }: Account,
    private readonly wishes: Wishes,
    signal: AbortSignal,
  ) {
    [this.client, this.playerId, this.options] = [client, me.id, { signal }];
  }

  get isDone(): boolean {
    return this.ended >= this.wishes.inAll && this.seated.size === 0;
  }

  /** Answers invitations, takes seats back and queues. Gives the games that wait for a move. */
  async survey(): Promise<string[]> {
    const { client, options, wishes } = this;
    // An earlier run may have asked for another game.
    if (this.hasOldTickets) await this.leaveQueue(options);
    this.hasOldTickets = false;
    // In the order that a ticket goes through, so one that moves on meanwhile is not missed.
    const tickets = await client.myQueueTickets({}, options).all();
    const games = new Map<string, Game>();
    for (const status of ['waiting', 'playing'] as const)
      for await (const game of client.myGames({ status }, options)) games.set(game.id, game);

    await this.noteSeats([...games.values()].filter(hasSeat));
    const hasRoom = (): boolean =>
      this.seated.size + tickets.length < Math.min(wishes.atOnce, wishes.inAll - this.ended);
    for (const game of games.values()) {
      if (game.invited.some(({ player }) => player.id === this.playerId))
        await this.answer(game, hasRoom()).catch(passOver(`Game ${game.id} cannot be joined`));
      else if (hasSeat(game) && game.seats.some(({ seat, away }) => away && seat === game.you))
        await this.reclaim(game).catch(passOver(`The seat in game ${game.id} is not given back`));
    }
    if (wishes.ticket && tickets.length === 0 && hasRoom()) await this.queue(wishes.ticket);
    return [...games.values()]
      .filter(({ waitingFor, you }) => waitingFor.some(({ seat }) => seat === you))
      .map(({ id }) => id);
  }

  /** Or it would be given a game while it is not there. */
  async leaveQueue(options: { readonly signal: AbortSignal }): Promise<void> {
    for (const { id } of await this.client.myQueueTickets({}, options).all())
      await this.client.leaveQueue(id, options).catch(passOver('A ticket cannot be cancelled'));
  }

  private async noteSeats(games: readonly Game[]): Promise<void> {
    for (const id of this.seated) {
      if (games.some((it) => it.id === id)) continue;
      const game = await this.client.game(id, {}, this.options).catch((error: unknown) => {
        if (!isApiError(error, 'NOT_FOUND')) throw error;
      });
      this.seated.delete(id);
      if (game?.startedAt) this.ended++;
      say(game?.result ? `Game ${id} ${endingOf(game)}.` : `No longer in game ${id}.`);
    }
    for (const game of games) this.noteSeat(game);
  }

  private noteSeat({ id, rated, seats, you }: Game): void {
    if (this.seated.has(id)) return;
    this.seated.add(id);
    const others = seats.flatMap(({ seat, player }) =>
      player && seat !== you ? playerName(player) : [],
    );
    const company = others.length > 0 ? ` with ${others.join(', ')}` : '';
    say(`Seated in ${rated ? 'rated game' : 'game'} ${id}${company}.`);
  }

  private async answer({ id, host, actions }: Game, hasRoom: boolean): Promise<void> {
    const { client, options, wishes } = this;
    if (wishes.takesInvitations && hasRoom && actions.includes('joinGame'))
      return this.noteSeat(await client.joinGame(id, { rules: 'any' }, options));
    await client.leaveGame(id, options);
    const why = !wishes.takesInvitations
      ? 'the bot takes no invitations'
      : hasRoom
        ? 'it has no seat for the bot'
        : 'the bot has all the games that it may';
    say(`Declined game ${id} of ${playerName(host)}: ${why}.`);
  }

  private async reclaim({ id }: Game): Promise<void> {
    await this.client.reclaimSeat(id, this.options);
    say(`Took the seat back in game ${id}.`);
  }

  private async queue(ticket: NonNullable<Wishes['ticket']>): Promise<void> {
    try {
      await this.client.joinQueue(ticket, this.options);
      say('Waiting in the queue.');
    } catch (cause) {
      if (isApiError(cause, 'INVALID_INPUT'))
        throw new Error(`The queue refuses this game. ${cause.message}`, { cause });
      passOver('The queue cannot be joined for now')(cause);
    }
  }
}

/** Reports a refusal that concerns one game or ticket. Any other error is thrown again. */
export function passOver(what: string): (error: unknown) => void {
  return (error) => {
    if (!isApiError(error) || isPassing(error) || SHUT_OUT.includes(error.code)) throw error;
    warn(`${what}: ${error.message}`);
  };
}

function hasSeat({ seats, you }: Game): boolean {
  return seats.some(({ seat, resigned }) => seat === you && !resigned);
}

function endingOf({ result, seats, you }: Game): string {
  const team = seats.find(({ seat }) => seat === you)?.team;
  if (typeof result?.winner !== 'number') return `ended with no winner (${result?.reason})`;
  return `${result.winner === team ? 'is won' : 'is lost'} (${result.reason})`;
}
