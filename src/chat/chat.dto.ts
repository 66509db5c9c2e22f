import { IsNotEmpty, Matches } from 'class-validator';
import { GameId, KeyedInput, Ticket } from '../games/views/game-input.dto.js';
import { GAME_ID_EXAMPLE } from '../games/views/game.dto.js';
import { asParagraphs } from '../lib/shown-text.js';
import {
  In,
  InputFields,
  InputType,
  Out,
  OutputType,
  pageOf,
  PageSizeQuery,
  refusedWith,
} from '../platform/api/index.js';
import { message } from '../platform/words/message.js';
import { PlayerDto } from '../players/players.dto.js';

const LONGEST_MESSAGE = 500;
const MOST_LINES = 20;
const AFTER = 'Begin after the message with this number; by default, with the first.';

@OutputType('ReadMark', 'How far a player has read a game’s talk.')
export class ReadMarkDto {
  @Out('id', 'The game.', { example: GAME_ID_EXAMPLE })
  readonly gameId!: string;

  @Out('int', 'The number of the last message read.', { example: 1 })
  readonly through!: number;
}

@OutputType(
  'Message',
  'Something said at a table. On the stream, also the news that one was removed.',
)
export class MessageDto {
  @Out('id', 'The game.', { example: GAME_ID_EXAMPLE })
  readonly gameId!: string;

  @Out('int', 'Its place in the game’s talk. Numbers rise, and may skip.', { example: 1 })
  readonly number!: number;

  @Out(PlayerDto, 'Who said it.')
  readonly author!: PlayerDto;

  @Out('time', 'When.')
  readonly sentAt!: Date;

  @Out('string', 'Plain text. Escape it where you show it. Null in a removal.', {
    nullable: true,
    example: 'Well played!',
  })
  readonly text!: string | null;

  @Out('int', 'In a removal, the number of the message to stop showing.', {
    nullable: true,
    example: null,
  })
  readonly removes!: number | null;

  @Out(
    'boolean',
    'Whether it is another’s, and you had not marked it as read when it was sent to you.',
    {
      example: false,
    },
  )
  readonly unread!: boolean;
}

export const MessagePage = pageOf(MessageDto, 'Message', 'int');

@InputType('SendMessageInput', 'What to say, and at which table.')
export class SendMessageInput extends KeyedInput {
  @GameId
  readonly gameId!: string;

  @Matches(
    new RegExp(`^.*(\\n.*){0,${MOST_LINES - 1}}$`),
    refusedWith(message('talk.tooManyLines', { most: MOST_LINES })),
  )
  @IsNotEmpty(refusedWith(message('talk.invisible')))
  @In(
    'string',
    `Plain text of up to ${MOST_LINES} lines, with something to see. Spaces round it, repeated empty lines and overrides of direction are dropped.`,
    {
      max: LONGEST_MESSAGE,
      tidy: asParagraphs,
      pattern: { regex: /^(?:[\n\t]|\P{Cc})*$/u, why: message('talk.controls') },
      example: 'Well played!',
    },
  )
  readonly text!: string;
}

@InputFields()
export class MessagesQuery extends PageSizeQuery {
  @GameId
  readonly gameId!: string;

  @In('position', AFTER, { optional: true })
  readonly after?: number | null;
}

@InputFields()
export class MessageStreamQuery {
  @GameId
  readonly gameId!: string;

  @In('int', AFTER, { optional: true })
  readonly after?: number | null;

  @In('int', 'As `after`, and overrides it. `EventSource` sends it by itself.', {
    optional: true,
    header: 'Last-Event-ID',
    only: 'rest',
  })
  readonly lastEventId?: number | null;

  @Ticket
  readonly ticket?: string | null;
}

@InputType('DeleteMessageInput', 'Which message to remove.')
export class DeleteMessageInput {
  @GameId
  readonly gameId!: string;

  @In('int', 'The message’s number.', { path: 'number', min: 1, example: 1 })
  readonly number!: number;
}

@InputType('MarkMessagesReadInput', 'How far I have read.')
export class MarkMessagesReadInput {
  @GameId
  readonly gameId!: string;

  @In('int', 'The number of the last message that I have seen; by default, the latest.', {
    optional: true,
    example: 1,
  })
  readonly through?: number | null;
}
