import type { PricedField } from './priced-field.js';

/** How much a threat to a rival counts against one to ourselves: the rival moves first. */
const MENACE = 0.5;
/** The lead, in roots of the turns left, that makes a team e times as likely to win as another. */
const SPREAD = { dice: 4.2, cards: 5.8 };
/** A seat's last marble is slower than its cost says: it has fewer holes to aim at. */
const LAST_MARBLE = 1;

/** How many turns a team that has just moved is ahead of the mean of its rivals. */
export function leadOf(priced: PricedField, team: number, countsRisk = true): number {
  let lead = 0;
  for (const own of priced.field.marbles) {
    for (const marble of own) {
      const cost = priced.costOf(marble);
      const risk = countsRisk ? priced.riskOf(marble) : 0;
      if (marble.team === team) lead -= cost + risk;
      else lead += (cost + MENACE * risk) / (priced.teams - 1);
    }
  }
  return lead;
}

/** Each team's chance to win, by the board alone. Those in `conceded` have none. */
export function chancesOf(priced: PricedField, conceded: readonly number[]): number[] {
  const needs: number[] = [];
  for (let team = 0; team < priced.teams; team++) {
    const isOut = conceded.includes(team) && conceded.length < priced.teams;
    needs.push(isOut ? Infinity : needOf(priced, team));
  }
  const least = Math.min(...needs);
  if (least === 0) return needs.map((_, team) => Number(team === needs.indexOf(0)));
  // A lead counts for more as the end nears, since chance adds up as the root of the turns left.
  const spread = (priced.prices.rules.deck ? SPREAD.cards : SPREAD.dice) * Math.sqrt(least);
  const weights = needs.map((need) => Math.exp((least - need) / spread));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The turns that a team still needs. A finished seat needs none, however its home is priced. */
function needOf(priced: PricedField, team: number): number {
  let need = 0;
  for (let seat = team; seat < priced.seats; seat += priced.teams) {
    if (priced.field.isFinished(seat)) continue;
    let own = -priced.prices.fullHome;
    for (const marble of priced.field.marblesOf(seat)) own += priced.burdenOf(marble);
    need += Math.max(1, own + LAST_MARBLE);
  }
  return need;
}
