/** What each option means at a table. One that means nothing there has no message. */
import type { OptionName } from '../rules/options.js';
import { hasAction, type Rules } from '../rules/rules.js';
import { hasPartners } from '../rules/ruleset.js';
import { type Message, message } from './message.js';

export type WordedOption = Exclude<OptionName, 'faces'>;

export const OPTION_WORDS: Readonly<Record<WordedOption, (rules: Rules) => Message | false>> = {
  holesPerSide: ({ board, options }) =>
    message('holesPerSide', { holes: board.track.length, perSide: options.holesPerSide }),
  entranceBeforeStart: ({ options }) =>
    message('entranceBeforeStart', { holes: options.entranceBeforeStart }),
  marblesPerSeat: ({ options }) => message('marblesPerSeat', { count: options.marblesPerSeat }),
  centre: ({ options, ruleset }) =>
    ruleset.game === 'marbles' && message(`centre.${options.centre}`),
  stars: ({ options }) => options.stars && message('stars'),
  headStart: ({ options }) => message(`headStart.${options.headStart}`),

  blockers({ options: { blockers, startGuard, passLimit }, ruleset }) {
    if (blockers === 'none' && passLimit !== 'none') return message('blockers.onlyLimit');
    const whose = blockers === 'team' && !hasPartners(ruleset) ? 'own' : blockers;
    return message(`blockers.${whose}`, { hasGuards: startGuard !== 'none' });
  },
  passLimit: ({ options: { passLimit } }) =>
    passLimit !== 'none' && message(`passLimit.${passLimit}`),
  startGuard: ({ options }) => message(`startGuard.${options.startGuard}`),
  guardOnlyWhenFresh: ({ options }) =>
    options.guardOnlyWhenFresh &&
    (options.startGuard !== 'none' || hasAction(options, 'swap')) &&
    message('guardOnlyWhenFresh'),
  landingOnFriend: ({ options: { landingOnFriend }, ruleset }) =>
    hasPartners(ruleset)
      ? message(`landingOnFriend.${landingOnFriend}`)
      : message(`landingOnOwn.${landingOnFriend === 'capture' ? 'capture' : 'refuse'}`),
  homeEntry: ({ options }) => message(`homeEntry.${options.homeEntry}`),
  jumpInHome: ({ options }) => message(`jumpInHome.${options.jumpInHome}`),

  swap: ({ options, board }) =>
    hasAction(options, 'swap') &&
    message(`swap.${options.swap}`, { hasCentre: board.centre !== null }),
  swapFromStart: ({ options }) =>
    hasAction(options, 'swap') &&
    message(`swapFromStart.${options.swapFromStart}`, { onlyFresh: options.guardOnlyWhenFresh }),
  whenStuck: ({ options, ruleset }) =>
    message(`whenStuck.${options.whenStuck}`, { hasPartners: hasPartners(ruleset) }),
  suits: ({ options: { suits }, deck }) =>
    deck !== null && message('suits', { cards: deck.cards.length, suits }),
  jokers: ({ options }) => message('jokers', { count: options.jokers }),
  deals: ({ options: { deals } }) =>
    deals.length === 1
      ? message('deals.one', { count: Math.max(...deals) })
      : message('deals.several', { sizes: deals }),
  refill: ({ options }) => message(`refill.${options.refill}`, { deals: options.deals.length }),
  dealerMoves: ({ options: { refill, dealerMoves, deals } }) =>
    refill === 'never' && message(`dealerMoves.${deals.length === 1 ? 'each-hand' : dealerMoves}`),
  exchange: ({ options, ruleset }) =>
    options.exchange && message('exchange', { teammates: ruleset.seats / ruleset.teams - 1 }),

  mustStart: ({ options }) => options.mustStart && message('mustStart'),
  mustCapture: ({ options: { mustCapture, mustStart } }) =>
    mustCapture && message('mustCapture', { mustStart }),
  tries: ({ options: { tries } }) => tries > 1 && message('tries', { tries }),
  thirdSixEndsTurn: ({ options }) => options.thirdSixEndsTurn && message('thirdSixEndsTurn'),
};
