import { Injectable } from '@nestjs/common';
import { hasQuickTurns } from '../../games/model/game.js';
import { clocksOf } from '../../games/model/settings.js';
import { requireRatable } from '../../games/model/rated-games.js';
import { keyOf } from '../../games/store/idempotency-key.js';
import { MemberStore } from '../../games/store/member.store.js';
import type { IdempotencyKey } from '../../games/store/stored-game.js';
import { tenantOf } from '../../identity/tenant.js';
import type { Caller } from '../../identity/caller.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput, keyReused } from '../../platform/errors.js';
import { isId, newId } from '../../platform/ids.js';
import { PersonalData } from '../../platform/personal-data.js';
import { message } from '../../platform/words/message.js';
import { BlocksService } from '../../players/blocks/blocks.service.js';
import { Names } from '../../players/names.js';
import { PlayersService } from '../../players/players.service.js';
import { requireRuleset } from '../../rulesets/require-ruleset.js';
import { poolOf, tenantKeyOf } from '../ratings/pools.js';
import { Matchmaker } from './matchmaker.js';
import type { JoinQueueInput, QueueTicketDto } from './queue.dto.js';
import { type Terms, termsIdOf } from './terms.js';
import { type NewQueueTicket, type QueueTicket, QueueTicketStore } from './queue-ticket.store.js';

const MOST_WAITING = 10;

/** Taking, reading and giving up tickets. */
@Injectable()
export class QueueService {
  constructor(
    private readonly config: Config,
    private readonly tickets: QueueTicketStore,
    private readonly matchmaker: Matchmaker,
    private readonly players: PlayersService,
    private readonly names: Names,
    private readonly blocks: BlocksService,
    private readonly members: MemberStore,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'queue_tickets',
      exported: async (id) => ({ queueTickets: (await tickets.of(id)).map(ticketView) }),
      erase: (playerId) => tickets.deleteAllOf(playerId),
      onReset: ({ manager, playerId }) => tickets.cancel(playerId, null, manager),
    });
  }

  async join(caller: Caller, input: JoinQueueInput): Promise<QueueTicketDto> {
    const key = keyOf(caller.playerId, 'queue', input);
    const own = await this.visit(caller.playerId);
    const repeated = firstWith(key, own);
    if (repeated) return ticketView(repeated);

    const wanted = ticketFor(caller, input, key, await this.takesBots(caller, input));
    if (wanted.partnerId !== null) await this.requirePartner(caller, wanted.partnerId, wanted);
    await this.requireRoom(caller, own.filter(isWaiting).length);
    const ticket = await this.tickets.add(wanted, (others) => {
      const raced = firstWith(key, others);
      if (!raced) requirePlace(wanted, others.filter(isWaiting));
      return raced;
    });
    if (!ticket) throw new ApiError('FORBIDDEN', message('queue.accountGone'));
    this.matchmaker.welcome(caller, wanted);
    return ticketView(ticket);
  }

  async read({ playerId }: Caller, id: string): Promise<QueueTicketDto> {
    return ticketView(ticketIn(await this.visit(playerId), id));
  }

  async waiting({ playerId }: Caller): Promise<QueueTicketDto[]> {
    return (await this.visit(playerId)).filter(isWaiting).map(ticketView);
  }

  /** If it does not throw, the ticket has no game and never will. */
  async leave({ playerId }: Caller, id: string): Promise<void> {
    if (isId(id)) await this.tickets.cancel(playerId, id);
    const { gameId } = ticketIn(await this.tickets.of(playerId), id);
    if (gameId === null) return;
    throw new ApiError('GAME_NOT_WAITING', message('queue.matched', { gameId }));
  }

  /** It waits for a match that is being written, so the player's games can be listed afterwards. */
  cancelAllOf(playerId: string): Promise<void> {
    return this.tickets.cancel(playerId, null);
  }

  /** Takes note that the player is there, and gives their tickets. */
  private async visit(playerId: string): Promise<QueueTicket[]> {
    const own = await this.tickets.of(playerId);
    if (!own.some(({ needsSettling }) => needsSettling)) return own;
    await this.tickets.noteSeen([playerId]);
    return this.tickets.of(playerId);
  }

  /** Bots that shunned each other could fill the queue with tickets that never leave it. */
  private async takesBots({ playerId }: Caller, { withBots }: JoinQueueInput): Promise<boolean> {
    const { bot } = await this.names.one(playerId);
    if (bot && withBots === false)
      throw invalidInput('withBots', 'is always true for a bot account.');
    return withBots ?? bot;
  }

  private async requirePartner(
    caller: Caller,
    partnerId: string,
    { terms: { ruleset }, withBots }: NewQueueTicket,
  ): Promise<void> {
    if (ruleset.teams === ruleset.seats)
      throw invalidInput('partnerId', message('queue.noPartners'));
    if (partnerId === caller.playerId)
      throw invalidInput('partnerId', message('player.notYourself'));
    if ((await this.players.available(caller, [partnerId])).length === 0)
      throw invalidInput('partnerId', message('player.unknownId'));
    if (await this.blocks.isAnyAmong([caller.playerId, partnerId]))
      throw new ApiError('FORBIDDEN', message('queue.blocked'), { field: 'partnerId' });
    if (!withBots && (await this.names.one(partnerId)).bot)
      throw invalidInput('withBots', message('queue.botPartner'));
  }

  /** Each waiting ticket may become an open game, so it counts as one. */
  private async requireRoom({ playerId, application }: Caller, ownWaiting: number): Promise<void> {
    if (!this.config.rateLimit) return;
    const check = async (
      key: 'queue.tooManyOpen' | 'queue.applicationFull',
      id: string,
      waiting: number,
      most: number,
    ): Promise<void> => {
      if ((await this.members.countOpen(id, null)) + waiting < most) return;
      throw new ApiError('LIMIT_REACHED', message(key, { most }));
    };
    await check('queue.tooManyOpen', playerId, ownWaiting, this.config.maxOpenGames);
    if (!application) return;
    const waiting = await this.tickets.countWaiting(application.id);
    await check('queue.applicationFull', application.id, waiting, application.limits.maxOpenGames);
  }
}

function ticketFor(
  caller: Caller,
  input: JoinQueueInput,
  key: IdempotencyKey | null,
  withBots: boolean,
): NewQueueTicket {
  const { turnSeconds = null, partnerId = null, botsAfterSeconds = null } = input;
  const ruleset = requireRuleset(input.ruleset);
  const terms: Terms = { ruleset, turnSeconds, ...clocksOf(input), rated: input.rated ?? false };
  if (terms.rated)
    requireRatable({ ruleset, origin: 'normal', hints: false }, botsAfterSeconds !== null);
  return {
    id: newId(),
    playerId: caller.playerId,
    tenant: tenantKeyOf(tenantOf(caller)),
    termsId: termsIdOf(terms),
    terms,
    pool: poolOf(ruleset),
    quick: hasQuickTurns(terms),
    partnerId,
    withBots,
    botsAfterSeconds,
    key,
  };
}

function requirePlace({ termsId, quick }: NewQueueTicket, waiting: readonly QueueTicket[]): void {
  // Nobody can play two quick games at once.
  const rival = waiting.find((it) => it.termsId === termsId || (it.quick && quick));
  if (rival) {
    const key = rival.termsId === termsId ? 'queue.sameGame' : 'queue.quickGame';
    throw new ApiError('ALREADY_QUEUED', message(key, { ticketId: rival.id }));
  }
  if (waiting.length >= MOST_WAITING)
    throw new ApiError('LIMIT_REACHED', message('queue.tooMany', { most: MOST_WAITING }));
}

function firstWith(key: IdempotencyKey | null, own: readonly QueueTicket[]): QueueTicket | null {
  const first = key && own.find(({ keyHash }) => keyHash === key.keyHash);
  if (first && first.fingerprint !== key.fingerprint) throw keyReused();
  return first ?? null;
}

function ticketIn(own: readonly QueueTicket[], id: string): QueueTicket {
  const ticket = own.find((it) => it.id === id);
  if (!ticket) throw new ApiError('NOT_FOUND', message('queue.notFound'));
  return ticket;
}

function isWaiting({ status }: QueueTicket): boolean {
  return status === 'waiting';
}

function ticketView(ticket: QueueTicket): QueueTicketDto {
  const { id, status, gameId, terms, partnerId, botsAt, heldUntil, heldByGameId, createdAt } =
    ticket;
  const { ruleset, turnSeconds, bankSeconds = null, quietTime = false, rated } = terms;
  const expiresAt = isWaiting(ticket) ? ticket.expiresAt : null;
  const game = { ruleset, turnSeconds, bankSeconds, quietTime, rated };
  return {
    id,
    status,
    gameId,
    ...game,
    partnerId,
    withBots: ticket.withBots,
    botsAt,
    heldUntil,
    heldByGameId,
    createdAt,
    expiresAt,
  };
}
