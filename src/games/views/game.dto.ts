import { HASH_EXAMPLE } from '../../decks/decks.dto.js';
import {
  type JsonObject,
  NodeInterface,
  Out,
  OutputType,
  pageOf,
} from '../../platform/api/index.js';
import { ENGLISH, message } from '../../platform/words/message.js';
import type { DeferredList } from '../../platform/workers/deferred-list.js';
import { PlayerDto } from '../../players/players.dto.js';
import { OptionsDto } from '../../rulesets/house.dto.js';
import { RulesId } from '../../rulesets/rules.dto.js';
import {
  LegalMoveDto,
  PositionDto,
  RulesetDto,
  UnplayableDto,
} from '../../rulesets/rulesets.dto.js';
import { BOT_LEVELS } from '../model/bot-levels.js';
import { STATUSES } from '../model/game.js';
import { REASONS_UNRATED } from '../model/rated-games.js';
import { ORIGINS, TIMEOUT_ACTIONS, VISIBILITIES } from '../model/table-events.js';
import { CluesDto } from './clues.dto.js';
import { CorrectionDto, RatingChangeDto, ResultDto, SubstitutionDto } from './result.dto.js';
import { WARNINGS } from './warnings.js';

export const GAME_ID_EXAMPLE = '019b76db-0c35-7000-b1f7-62a4c9d03e58';
const NONE = { nullable: true, example: null };

@OutputType('Seat', 'A place at the table.')
export class SeatDto {
  @Out('int', 'Its number.', { example: 0 })
  readonly seat!: number;

  @Out('int', 'Its team.', { example: 0 })
  readonly team!: number;

  @Out(PlayerDto, 'Who sits here. In an imported game, a mere label.', { nullable: true })
  readonly player!: PlayerDto | null;

  @Out('string', 'The player’s external id. Null but to their application’s key by itself.', NONE)
  readonly externalId!: string | null;

  @Out('string', 'The service’s own bot that plays it, for itself or for its player.', {
    ...NONE,
    known: BOT_LEVELS,
  })
  readonly bot!: string | null;

  @Out('boolean', 'Whether anyone could take it: it is empty, and held for nobody.', {
    example: false,
  })
  readonly open!: boolean;

  @Out('int', 'What was left of its bank when its clock last started or stopped.', NONE)
  readonly bankSeconds!: number | null;

  @Out('int', 'How many cards it holds.', { example: 1 })
  readonly cards!: number;

  @Out(['string'], 'Its cards. Null where the view hides them.', {
    nullable: true,
    example: ['5H'],
  })
  readonly hand!: readonly string[] | null;

  @Out(
    'string',
    'In an exchange, the card of its hand that it has chosen to give. Null where the view hides it.',
    NONE,
  )
  readonly gift!: string | null;

  @Out('boolean', 'Whether its player has resigned.', { example: false })
  readonly resigned!: boolean;

  @Out('boolean', 'Whether a bot plays until its player takes the seat back.', { example: false })
  readonly away!: boolean;

  @Out('boolean', 'Whether its only legal move is played for it.', { example: false })
  readonly autoPlay!: boolean;

  @Out('boolean', 'Whether its player has asked for a pause.', { example: false })
  readonly wantsPause!: boolean;

  @Out(
    RatingChangeDto,
    'In a rated game, from a moment after its end. Only a read of the game as it is now has it, and none from outside the game’s application.',
    NONE,
  )
  readonly ratingChange!: RatingChangeDto | null;
}

@OutputType('Invitation', 'A player who is invited and has not answered.')
class InvitationDto {
  @Out(PlayerDto, 'Who is invited.')
  readonly player!: PlayerDto;

  @Out('int', 'A seat that is held for them.', NONE)
  readonly heldSeat!: number | null;
}

@OutputType('Wait', 'A seat that must act.')
class WaitDto {
  @Out('int', 'The seat.', { example: 0 })
  readonly seat!: number;

  @Out('time', 'When its time runs out.', NONE)
  readonly deadline!: Date | null;

  @Out('time', 'With no deadline, from when the others may give the seat to a bot.', NONE)
  readonly idleAt!: Date | null;
}

@OutputType('Rematch', 'The game that follows an ended one.')
class RematchDto {
  @Out('id', 'That game.', { example: GAME_ID_EXAMPLE })
  readonly gameId!: string;

  @Out('string', 'How far it has come. While it is `waiting`, it is on offer.', { known: STATUSES })
  readonly status!: string;

  @Out('boolean', 'Whether it changes ratings.', { example: false })
  readonly rated!: boolean;

  @Out([PlayerDto], 'Who has sat down at it.')
  readonly players!: readonly PlayerDto[];

  @Out([PlayerDto], 'Who is invited to it, and has not answered.')
  readonly invited!: readonly PlayerDto[];
}

@OutputType('Supply', 'What everyone at the table knows of the cards and rolls to come.')
class SupplyDto {
  @Out('int', 'How many cards are in the stack.', { example: 34 })
  readonly stackSize!: number;

  @Out(['string'], 'The cards that lie face up, oldest first.', { example: [] })
  readonly discards!: readonly string[];

  @Out('boolean', 'Whether the seat on turn rolls again after these dice.', { example: false })
  readonly earnedRoll!: boolean;

  @Out('int', 'With a preset or house rules, how many hands have been dealt; else 0.', {
    example: 0,
  })
  readonly handsDealt!: number;
}

@OutputType('Warning', 'Something that a person should know about a game before they sit down.')
class WarningDto {
  @Out('string', 'Which it is.', { known: WARNINGS })
  readonly code!: string;

  @Out('string', 'A sentence to show them.', {
    example: ENGLISH.say(message('warning.CHOSEN_SEED')),
  })
  readonly detail!: string;
}

@OutputType('Game', 'A game at one version, as one view shows it.', NodeInterface)
export class GameDto {
  @Out('id', 'The game’s id.', { example: GAME_ID_EXAMPLE })
  readonly id!: string;

  @Out(
    'string',
    'What a normalised cache should know it by, since all versions and views share its `id`. It is one value for the live game in one view, and another for each snapshot: a read with `at`, or the game of an entry in the log.',
    { example: `${GAME_ID_EXAMPLE}:0` },
  )
  readonly cacheKey!: string;

  @Out('string', 'How far it has come.', { known: STATUSES, example: 'playing' })
  readonly status!: string;

  @Out('int', 'The version of the last log entry. Send it with a move.', { example: 12 })
  readonly version!: number;

  @Out(RulesetDto, 'What is played.')
  readonly ruleset!: RulesetDto;

  @Out(OptionsDto, 'With a preset or house rules: what they came to when the game was made.', NONE)
  readonly options!: object | null;

  @RulesId
  readonly rulesId!: string;

  @Out('int', 'The version of the rules that it began under, and keeps.', { example: 1 })
  readonly rulesVersion!: number;

  @Out('string', 'How it came to be. Only normal games are listed or counted in statistics.', {
    known: ORIGINS,
  })
  readonly origin!: string;

  @Out('string', 'Who may find it.', { known: VISIBILITIES })
  readonly visibility!: string;

  @Out(PlayerDto, 'Who made it. The host need not play.')
  readonly host!: PlayerDto;

  @Out('boolean', 'Whether its host has no host’s powers, as at a table that the queue made.', {
    example: false,
  })
  readonly hostless!: boolean;

  @Out('metadata', 'What the host stored with it. All who see the game see this.', { example: {} })
  readonly metadata!: JsonObject;

  @Out(['string'], 'What its host files it under.', { example: [] })
  readonly tags!: readonly string[];

  @Out('boolean', 'Whether it changes its players’ ratings.', { example: false })
  readonly rated!: boolean;

  @Out('string', 'Why a game that was meant to change ratings does not, or no longer does.', {
    ...NONE,
    known: REASONS_UNRATED,
  })
  readonly whyUnrated!: string | null;

  @Out('id', 'The tournament that it is part of.', NONE)
  readonly tournamentId!: string | null;

  @Out('string', 'The code that lets one join. Only the host and the players see it.', {
    nullable: true,
    example: 'EXAMPLE-invite',
  })
  readonly invite!: string | null;

  @Out('string', 'The code that lets one watch. Only the host and the players see it.', {
    nullable: true,
    example: 'EXAMPLE-watch',
  })
  readonly watch!: string | null;

  @Out('int', 'The time for each decision.', NONE)
  readonly turnSeconds!: number | null;

  @Out('int', 'The time for the whole game.', NONE)
  readonly gameSeconds!: number | null;

  @Out('int', 'The reserve that each seat began with, for when a turn’s own time is gone.', NONE)
  readonly bankSeconds!: number | null;

  @Out('boolean', 'Whether clocks stand still in their players’ quiet time.', { example: false })
  readonly quietTime!: boolean;

  @Out('string', 'What a missed deadline leads to.', { known: TIMEOUT_ACTIONS })
  readonly onTimeout!: string;

  @Out('boolean', 'Whether players may ask for hints.', { example: false })
  readonly hints!: boolean;

  @Out('string', 'The SHA-256 of the seed. Keep it, to check the game with afterwards.', {
    example: HASH_EXAMPLE,
  })
  readonly commitment!: string;

  @Out('int', 'How many messages you have not read, if any. Only the list of your games has it.', {
    nullable: true,
    optional: true,
    example: 2,
  })
  readonly unreadMessages?: number | null;

  @Out('id', 'The game that this is a fork of.', NONE)
  readonly forkOf!: string | null;

  @Out('id', 'The game that this is a rematch of.', NONE)
  readonly rematchOf!: string | null;

  @Out(
    RematchDto,
    'Its rematch, for its own people. Only a read of the game as it is now has it.',
    NONE,
  )
  readonly rematch!: RematchDto | null;

  @Out(
    ['string'],
    'The operations that you may call on this game now, whichever version you are looking at. Each succeeds with fitting input and within your limits, and any other is refused.',
    { example: ['game', 'gameLog', 'makeMove', 'resignGame'] },
  )
  readonly actions!: readonly string[];

  @Out([WarningDto], 'Show these to anyone who is about to join.', { example: [] })
  readonly warnings!: readonly WarningDto[];

  @Out([SeatDto], 'Every seat, in order.')
  readonly seats!: readonly SeatDto[];

  @Out([SubstitutionDto], 'The seats that have changed hands, oldest first.', { example: [] })
  readonly substitutions!: readonly SubstitutionDto[];

  @Out(
    [InvitationDto],
    'Open invitations. In a running game, each is to take over the seat that it holds.',
    { example: [] },
  )
  readonly invited!: readonly InvitationDto[];

  @Out('string', 'What sort of act the game waits for.', {
    known: ['lobby', 'play', 'exchange', 'ended'],
    example: 'play',
  })
  readonly phase!: string;

  @Out('boolean', 'Whether it is paused.', { example: false })
  readonly paused!: boolean;

  @Out(
    [WaitDto],
    'Who must act: the seat on turn, or in an exchange each that has yet to choose. It is empty while the game is paused.',
  )
  readonly waitingFor!: readonly WaitDto[];

  @Out('string', 'Whose eyes: a seat’s number, `spectator` or `all`.', { example: '0' })
  readonly view!: string;

  @Out('int', 'The viewing seat. Null for a spectator and in the `all` view.', {
    nullable: true,
    example: 0,
  })
  readonly you!: number | null;

  @Out(PositionDto, 'The board, and what the viewing seat holds.')
  readonly position!: PositionDto;

  @Out(SupplyDto, 'The stack, the discards and any roll that is owed.')
  readonly supply!: SupplyDto;

  @Out(CluesDto, 'What this view has seen of the hidden hands, for a bot to reason from.')
  readonly clues!: CluesDto;

  @Out('int', 'The dealer’s seat, once there is one.', { nullable: true, example: 3 })
  readonly dealer!: number | null;

  @Out(
    [LegalMoveDto],
    'The viewing seat’s moves, if it must act; in the `all` view, those of the first awaited seat.',
  )
  readonly legalMoves!: readonly LegalMoveDto[] | DeferredList<LegalMoveDto>;

  @Out([UnplayableDto], 'That seat’s cards or dice that can move nothing, and why.', {
    example: [],
  })
  readonly unplayable!: readonly UnplayableDto[] | DeferredList<UnplayableDto>;

  @Out(['int'], 'Teams whose people have all resigned. Their bots play on, but cannot win.', {
    example: [],
  })
  readonly conceded!: readonly number[];

  @Out(['int'], 'With `gameSeconds`, by team: how many steps its marbles still have to go.', NONE)
  readonly wayToGo!: readonly number[] | null;

  @Out(ResultDto, 'Null until it has ended. It follows the last correction.', NONE)
  readonly result!: ResultDto | null;

  @Out(ResultDto, 'How it ended, if that has since been corrected.', NONE)
  readonly firstResult!: ResultDto | null;

  @Out([CorrectionDto], 'The changes to its result, oldest first.', { example: [] })
  readonly corrections!: readonly CorrectionDto[];

  @Out('time', 'When it was made.')
  readonly createdAt!: Date;

  @Out(
    'time',
    'When it lapses: a waiting table unless it fills, or a game unless someone who is away returns.',
    NONE,
  )
  readonly expiresAt!: Date | null;

  @Out('time', 'With `gameSeconds`, when its time is up. Null unless that time is running.', NONE)
  readonly endsAt!: Date | null;

  @Out('time', 'When play began.', { nullable: true })
  readonly startedAt!: Date | null;

  @Out('time', 'When it ended.', NONE)
  readonly endedAt!: Date | null;
}

export const GamePage = pageOf(GameDto, 'Game');
