import { type Status, STATUSES } from '../../games/model/game.js';
import { type Notice, NOTICE_TYPES, noticeId } from '../../games/model/notices.js';
import { Ticket } from '../../games/views/game-input.dto.js';
import { dateOf } from '../../games/views/game-view.js';
import { GAME_ID_EXAMPLE } from '../../games/views/game.dto.js';
import { In, InputFields, Out, OutputType, PageQuery } from '../../platform/api/index.js';

@InputFields()
export class InboxQuery extends PageQuery {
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

@OutputType('TurnNotice', 'News of one of your games.')
export class NoticeDto {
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

  @Out('time', 'When the turn’s time runs out.', { nullable: true })
  readonly deadline!: Date | null;
}

export function noticeView(notice: Notice): NoticeDto {
  const { type, gameId, version, deadline } = notice;
  return { id: noticeId(notice), type, gameId, version, deadline: dateOf(deadline) };
}
