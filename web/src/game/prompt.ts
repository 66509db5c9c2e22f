/** What to tell a player who is picking a move. */
import type { Game, LegalMove, MovePicker, Unplayable } from 'marbled/client';
import { powerOf } from '../teach/powers.js';
import { sentences } from '../text/joining.js';
import { seatName, tokenSign } from '../text/names.js';
import { say } from '../words/say.js';
import { readyIn } from './clicks.js';
import { hasFolded } from './deal.js';
import type { Decision } from './decision.js';
import { obstacleText } from './obstacles.js';
import { planNews } from './plans/plan-panel.js';
import type { Planner } from './plans/use-planner.js';
import type { Scene } from './scene.js';
import type { Picking } from './use-picking.js';

interface Moment {
  readonly scene: Scene;
  readonly picking: Picking;
  readonly decision: Decision;
  readonly planner: Planner;
  /** Why the card or die that was picked has no play. */
  readonly obstacle: Unplayable | undefined;
}

export function promptFor({ scene, picking, decision, planner, obstacle }: Moment): string {
  const game = decision.among;
  const { picker, refused } = picking;
  const token = refused ?? picker.picks.token;
  const told = token && powerOf(scene.book, token);
  const power = token && told && say('text.labelled', { label: tokenSign(token), text: told });
  const why = obstacle && obstacleText(obstacle);
  if (refused) return sentences(power, why);
  if (!game) return planNews(planner) || waitingNews(scene);
  const ready = readyIn(picker);
  const offers = [...new Set(ready.map((move) => offerOf(game, move, planner.draft !== null)))];
  if (ready.length === 0)
    return sentences(picker.picks.legs.length === 0 && power, nextPick(game, picker));
  if (picker.marbles.length > 0) return sentences(power, say('game.prompt.marble'), ...offers);
  if (game.legalMoves.every(({ kind }) => kind === 'fold'))
    return sentences(say('game.prompt.stuck'), ...offers);
  // A move's own sentence says what its card does. One that gives the card up does not.
  return sentences(ready.every(({ parts }) => parts.length === 0) && (why ?? power), ...offers);
}

/** The service words a move as it would stand in the log, so it must be marked as not yet made. */
function offerOf(
  { seats, you }: Game,
  { move, text = move, parts }: LegalMove,
  isPlan: boolean,
): string {
  const team = seats.find(({ seat }) => seat === you)?.team;
  const hitsTeam = parts.some(({ captures }) =>
    captures.some(({ seat }) => seats[seat]?.team === team),
  );
  return sentences(
    say(isPlan ? 'game.prompt.ifPlanned' : 'game.prompt.ifConfirmed', { move: text }),
    hitsTeam && say('game.prompt.hitsTeam'),
  );
}

function waitingNews({ game, entries }: Scene): string {
  if (hasFolded(entries, game.you)) return say('game.prompt.folded');
  const gift = game.seats.find(({ seat }) => seat === game.you)?.gift;
  const names = game.waitingFor.map(({ seat }) => seatName(game, seat));
  return gift && names.length > 0 ? say('game.prompt.given', { card: tokenSign(gift), names }) : '';
}

function nextPick(game: Game, { picks, candidates, marbles, tokens }: MovePicker): string {
  const areAll = (kind: string): boolean => candidates.every((move) => move.kind === kind);
  if (areAll('give')) return say('game.prompt.give');
  if (picks.from !== null) {
    if (areAll('swap')) return say('game.prompt.swapWith');
    if (areAll('bump')) return say('game.prompt.jumpOnto');
    return sentences(say('game.prompt.where'), stepsLeft(candidates[0], picks));
  }
  if (picks.legs.length > 0)
    return sentences(say('game.prompt.nextMarble'), stepsLeft(candidates[0], picks));
  if (picks.token !== null || picks.to !== null)
    return areAll('swap')
      ? say('game.prompt.twoMarbles')
      : say(areAll('push') ? 'game.prompt.marbleToPush' : 'game.prompt.marble');
  if (game.position.mustDiscard) return say('game.prompt.mustDiscard');
  if (marbles.length > 0)
    return say(
      game.position.dice.length > 0 ? 'game.prompt.dieOrMarble' : 'game.prompt.cardOrMarble',
    );
  const stuck = say('game.prompt.stuck');
  if (candidates.some(({ kind }) => kind === 'force'))
    return sentences(stuck, say('game.prompt.cardToPlay'));
  return sentences(stuck, !tokens.includes('fold') && say('game.prompt.cardToDiscard'));
}

/** Read from the paths of a move that is still open, so no rule says how far a card goes. */
function stepsLeft(move: LegalMove | undefined, { legs }: MovePicker['picks']): string {
  if (!move || legs.length === 0) return '';
  const left = move.parts.filter(({ from }) => !legs.some((leg) => leg.from === from));
  return say('game.prompt.stepsLeft', { count: left.flatMap(({ path }) => path).length });
}
