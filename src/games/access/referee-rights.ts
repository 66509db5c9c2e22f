/** Who may put in a substitute, and who may correct a result. */
import { teamOf } from '../../engine/index.js';
import { range } from '../../lib/lists.js';
import { message } from '../../platform/words/message.js';
import {
  correctionsIn,
  isSettledByOperator,
  MOST_CORRECTIONS_BY_HOST,
} from '../model/corrections.js';
import { isInPlay, seatAt } from '../model/game.js';
import { canStillWin, hasRoomForSubstitute, MOST_SUBSTITUTIONS } from '../model/substitutes.js';
import {
  all,
  ended,
  inPlayOrReferee,
  isRefereeing,
  must,
  operator,
  roomInLog,
  seatlessHost,
} from './conditions.js';
import type { Visit } from './visit.js';

/** A referee may fill any seat, and a player their own, or a teammate's who has resigned or is away. */
export function seatsToFill(visit: Visit): number[] {
  const [{ state }, own] = [visit.game, visit.seat];
  const { ruleset } = state.settings;
  const isTheirs = (seat: number): boolean => {
    if (own === null || !isInPlay(seatAt(state, own))) return isRefereeing(visit);
    const { playerId, bot } = seatAt(state, seat);
    const isGone = playerId !== null && bot !== null;
    return seat === own || (isGone && teamOf(ruleset, seat) === teamOf(ruleset, own));
  };
  return range(ruleset.seats).filter((seat) => isTheirs(seat) && canStillWin(state, seat));
}

export const roomForSubstitute = must(
  ({ game }) => hasRoomForSubstitute(game.state),
  'LIMIT_REACHED',
  message('substitute.tooMany', { most: MOST_SUBSTITUTIONS }),
);

export const NOT_YOURS_TO_FILL = ['FORBIDDEN', message('substitute.notYours')] as const;

export const substitutes = all(
  inPlayOrReferee,
  must((visit) => seatsToFill(visit).length > 0, ...NOT_YOURS_TO_FILL),
  roomForSubstitute,
  roomInLog,
);

export const uninvitesSubstitute = all(
  inPlayOrReferee,
  must(
    (visit) =>
      visit.game.state.invited.some(({ heldSeat }) =>
        seatsToFill(visit).some((it) => it === heldSeat),
      ),
    'GAME_NOT_WAITING',
    message('game.begun'),
  ),
);

const hasResult = all(
  ended,
  must(({ game }) => !game.importedBy, 'FORBIDDEN', message('game.imported')),
  must(({ game }) => game.state.startedAt !== null, 'FORBIDDEN', message('result.neverBegan')),
  must(({ game }) => !game.isResultFinal, 'RESULT_FINAL', message('game.resultFinal')),
);

export const correctsAsOperator = all(operator, hasResult);

export const correctsAsHost = all(
  seatlessHost,
  hasResult,
  must(
    ({ game: { state } }) => !state.settings.queued && !isSettledByOperator(state),
    'FORBIDDEN',
    message('result.onlyOperator'),
  ),
  must(
    ({ game }) => correctionsIn(game.state) < MOST_CORRECTIONS_BY_HOST,
    'LIMIT_REACHED',
    message('result.tooMany', { most: MOST_CORRECTIONS_BY_HOST }),
  ),
);
