import { SearchQuery } from '../../games/lobby/search.dto.js';
import { type Status, STATUSES } from '../../games/model/game.js';
import { NOTICE_TYPES } from '../../games/model/notices.js';
import { Ticket } from '../../games/views/game-input.dto.js';
import { GAME_ID_EXAMPLE } from '../../games/views/game.dto.js';
import { ResultDto } from '../../games/views/result.dto.js';
import { In, InputFields, Out, OutputFields, OutputType } from '../../platform/api/index.js';
import { PLAYER_ID_EXAMPLE } from '../../players/players.dto.js';

@InputFields()
export class InboxQuery extends SearchQuery {
  @In('string', 'Only games that wait for you, or only running games that do not.', {
    optional: true,
    oneOf: ['mine', 'theirs'],
  })
  readonly turn?: 'mine' | 'theirs' | null;

  @In('string', 'Only games with this status.', { optional: true, oneOf: STATUSES })
  readonly status?: Status | null;

  @In('string', 'Only games in which you have this part.', {
    optional: true,
    oneOf: ['player', 'host', 'invited'],
  })
  readonly role?: string | null;
}

@InputFields()
export class NoticesQuery {
  @Ticket
  readonly ticket?: string | null;
}

@OutputFields()
export class NoticeFields {
  @Out('id', 'The same news always has the same id, so repeats can be dropped.', {
    example: `${GAME_ID_EXAMPLE}_12_your-turn`,
  })
  readonly id!: string;

  @Out('string', 'What happened. `turn-started` goes to a host who does not play.', {
    known: NOTICE_TYPES,
  })
  readonly type!: string;

  @Out('id', 'The game.', { example: GAME_ID_EXAMPLE })
  readonly gameId!: string;

  @Out('int', 'The entry that it is about.', { example: 12 })
  readonly version!: number;

  @Out('time', 'When the turn’s time runs out, or with `all-away` the game’s.', { nullable: true })
  readonly deadline!: Date | null;
}

@OutputType('TurnNotice', 'News of one of your games. It tells no more than a spectator sees.')
export class NoticeDto extends NoticeFields {
  @Out('int', 'The seat that is waited for, or that is held for one who is invited.', {
    nullable: true,
    example: 0,
  })
  readonly seat!: number | null;

  @Out('id', 'The player who is waited for, is invited, has left or has taken over a seat.', {
    nullable: true,
    example: PLAYER_ID_EXAMPLE,
  })
  readonly waitingPlayerId!: string | null;

  @Out('string', 'That player’s external id. Null but to their application.', {
    nullable: true,
    example: null,
  })
  readonly externalId!: string | null;

  @Out('metadata', 'What the host stored with the game.', { example: {} })
  readonly metadata!: object;

  @Out(['string'], 'The game’s tags.', { example: [] })
  readonly tags!: readonly string[];

  @Out('id', 'The game’s tournament.', { nullable: true, example: null })
  readonly tournamentId!: string | null;

  @Out(ResultDto, 'With `game-ended` and `result-corrected`, the result as it now stands.', {
    nullable: true,
    example: null,
  })
  readonly result!: ResultDto | null;

  @Out('string', 'The news in words. It holds names, so escape it where you show it.', {
    example: 'It is North’s turn.',
  })
  readonly text!: string;
}
