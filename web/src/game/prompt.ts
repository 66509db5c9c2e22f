/** What to tell a player who is picking a move. */
import type { Game, LegalMove, MovePicker, Unplayable } from 'marbled/client';
import { powerOf } from '../teach/powers.js';
import { counted, listed, plainly, seatName, tokenSign } from '../text/words.js';
import { readyIn } from './clicks.js';
import { hasFolded } from './deal.js';
import type { Decision } from './decision.js';
import { planNews } from './plans/plan-panel.js';
import type { Planner } from './plans/use-planner.js';
import type { Scene } from './scene.js';
import type { Picking } from './use-picking.js';

const STUCK = 'No card can move a marble.';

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
  const power = token && told ? `${tokenSign(token)}: ${told} ` : '';
  const why = obstacle ? `${plainly(obstacle.detail)} ` : '';
  if (refused) return `${power}${why}`;
  if (!game) return planNews(planner) || waitingNews(scene);
  const ready = readyIn(picker);
  const offer = [...new Set(ready.map((move) => offerOf(game, move, planner.draft !== null)))].join(
    ' ',
  );
  if (ready.length === 0)
    return `${picker.picks.legs.length > 0 ? '' : power}${nextPick(game, picker)}`;
  if (picker.marbles.length > 0) return `${power}Pick a ringed marble. ${offer}`;
  if (game.legalMoves.every(({ kind }) => kind === 'fold')) return `${STUCK} ${offer}`;
  // A move's own sentence says what its card does. One that gives the card up does not.
  return ready.some(({ parts }) => parts.length > 0) ? offer : `${why || power}${offer}`;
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
  const offer = isPlan ? `If you plan this: ${text}` : `If you confirm: ${text}`;
  return hitsTeam ? `${offer} That sends a marble of your own team back to its base.` : offer;
}

function waitingNews({ game, entries }: Scene): string {
  if (hasFolded(entries, game.you)) return 'You have folded, and sit out until the next deal.';
  const gift = game.seats.find(({ seat }) => seat === game.you)?.gift;
  const awaited = listed(game.waitingFor.map(({ seat }) => seatName(game, seat)));
  return gift && awaited ? `You give ${tokenSign(gift)}. Waiting for ${awaited}.` : '';
}

function nextPick(game: Game, { picks, candidates, marbles, tokens }: MovePicker): string {
  const areAll = (kind: string): boolean => candidates.every((move) => move.kind === kind);
  if (areAll('give')) return 'Pick a card to give to your partner.';
  if (picks.from !== null) {
    if (areAll('swap')) return 'Pick the marble to swap it with.';
    if (areAll('bump')) return 'Pick the marble to jump onto.';
    return `Pick where it goes.${stepsLeft(candidates[0], picks)}`;
  }
  if (picks.legs.length > 0) return `Pick the next marble.${stepsLeft(candidates[0], picks)}`;
  if (picks.token !== null || picks.to !== null)
    return areAll('swap')
      ? 'Pick two marbles to swap.'
      : `Pick a ringed marble${areAll('push') ? ' to push' : ''}.`;
  if (game.position.mustDiscard) return 'You must discard this turn. Pick a card.';
  if (marbles.length === 0 && candidates.some(({ kind }) => kind === 'force'))
    return `${STUCK} Pick a card to play.`;
  if (marbles.length === 0)
    return tokens.includes('fold') ? STUCK : `${STUCK} Pick one to discard.`;
  return `Pick a ${game.position.dice.length > 0 ? 'die' : 'card'} or a ringed marble.`;
}

/** Read from the paths of a move that is still open, so no rule says how far a card goes. */
function stepsLeft(move: LegalMove | undefined, { legs }: MovePicker['picks']): string {
  if (!move || legs.length === 0) return '';
  const left = move.parts.filter(({ from }) => !legs.some((leg) => leg.from === from));
  return ` ${counted(left.flatMap(({ path }) => path).length, 'step')} left.`;
}
