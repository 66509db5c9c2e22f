import { In, InputFields, PageSizeQuery } from '../../platform/api/index.js';
import { GameId, Text, Ticket, View, ViewQuery, Watch } from '../views/game-input.dto.js';

const AFTER = 'Begin with the entry after this version; by default, with the first.';

const Include = In('string', 'Adds to each entry the game as of that entry.', {
  optional: true,
  oneOf: ['game'],
  only: 'rest',
});

@InputFields()
export class LogQuery extends PageSizeQuery {
  @GameId
  readonly gameId!: string;

  @In('position', AFTER, { optional: true })
  readonly after?: number | null;

  @View
  readonly view?: string | null;

  @Watch
  readonly watch?: string | null;

  @Include
  readonly include?: 'game' | null;

  @Text
  readonly text?: boolean | null;
}

@InputFields()
export class StreamQuery extends ViewQuery {
  @In('int', AFTER, { optional: true })
  readonly after?: number | null;

  @In('int', 'As `after`, and overrides it. `EventSource` sends it by itself.', {
    optional: true,
    header: 'Last-Event-ID',
    only: 'rest',
  })
  readonly lastEventId?: number | null;

  @In(
    'string',
    'The invite code, with which one may follow a private table until its game starts.',
    { optional: true },
  )
  readonly invite?: string | null;

  @Include
  readonly include?: 'game' | null;

  @Text
  readonly text?: boolean | null;

  @Ticket
  readonly ticket?: string | null;
}
