import { tokenOf, type Unplayable } from 'marbled/client';
import { kindOfHole } from '../board/holes.js';
import { tokenSign } from '../text/names.js';
import { say } from '../words/say.js';

/** Why a card or die has no play. The service's own sentence has holes and cards in notation. */
export function obstacleText(obstacle: Unplayable): string {
  const { reason, hole } = obstacle;
  const token = tokenSign(tokenOf(obstacle));
  if (reason === 'MUST_CAPTURE') return say('game.idle.mustCapture');
  if (reason === 'MUST_START') return say('game.idle.mustStart');
  if (reason === 'MUST_DISCARD') return say('game.idle.mustDiscard');
  if (reason === 'BONUS_CARD_FIRST') return say('game.idle.extraCardFirst');
  switch (hole && reason) {
    case 'PATH_BLOCKED':
    case 'PROMOTION_BLOCKED':
      return say('game.idle.blocked', { hole });
    case 'LANDS_ON_FRIEND':
      return say('game.idle.friend', { hole });
    case 'OVERSHOOTS_HOME':
      return say('game.idle.overshoots', { hole });
    case 'CANNOT_START':
      return kindOfHole(hole ?? '') === 'centre'
        ? say('game.idle.cannotLeaveCentre', { token })
        : say('game.idle.cannotStart', { token });
    default:
      return say('game.idle.other', { token });
  }
}
