import { asNamedValue, In, InputFields, InputType } from '../../platform/api/index.js';
import { ASKS_FOR_TEXT } from '../../rulesets/rulesets.dto.js';
import { GAME_ID_EXAMPLE } from './game.dto.js';

export const GameId = In('id', 'The game’s id.', { path: 'id', example: GAME_ID_EXAMPLE });

export const Watch = In(
  'string',
  'The watch code of the game or of its tournament, which opens a private game to a spectator.',
  { optional: true },
);

export const View = In(
  'string',
  'A seat’s number, `spectator` or `all`; by default, your own. Others’ seats and `all` open once the game has ended.',
  {
    optional: true,
    tidy: asNamedValue,
    pattern: { regex: /^(\d|spectator|all)$/, why: 'must be a seat’s number, spectator or all.' },
  },
);

export const At = In('int', 'The version to show; by default, the latest.', {
  optional: true,
  min: 1,
});

export const Text = In('boolean', ASKS_FOR_TEXT, { optional: true, only: 'rest' });

export const Ticket = In('string', 'A ticket, for a client that cannot send headers.', {
  optional: true,
  only: 'rest',
});

@InputFields()
export class KeyedInput {
  @In(
    'string',
    'Any text that is new for each request. A repeat gets the first answer and does nothing.',
    {
      optional: true,
      min: 1,
      header: 'Idempotency-Key',
    },
  )
  readonly idempotencyKey?: string | null;
}

@InputType('GameCommandInput', 'Which game to act on.')
export class GameCommandInput extends KeyedInput {
  @GameId
  readonly gameId!: string;
}

@InputFields()
export class WatchQuery {
  @GameId
  readonly gameId!: string;

  @Watch
  readonly watch?: string | null;
}

@InputFields()
export class ViewQuery extends WatchQuery {
  @View
  readonly view?: string | null;
}

@InputFields()
export class MomentQuery extends ViewQuery {
  @At
  readonly at?: number | null;
}
