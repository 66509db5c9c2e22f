import { botsAt, register, sensible, TOCK, until } from '../support/api.js';

/** A seeded game of one person, in seat 0, against bots. */
export async function againstBots(
  service,
  { ruleset = TOCK, name = 'South', seed = 'table', ...rest } = {},
) {
  const player = await register(service, name);
  const bots = botsAt([...Array(ruleset.seats).keys()].slice(1));
  return { player, game: await player.create({ ruleset, bots, seed, ...rest }) };
}

/** The game once it waits for the player, or has ended. */
export function nextTurn(player, game) {
  return until(
    () => player.game(game),
    ({ legalMoves, result }) => result || legalMoves.length > 0,
  );
}

/** Plays through the API up to the first turn at which `isWanted` holds. */
export async function playUntil(player, game, isWanted) {
  for (;;) {
    const now = await nextTurn(player, game);
    if (isWanted(now)) return now;
    if (now.result) throw new Error('The game ended before the wanted position came.');
    await player.move(game, sensible);
  }
}

/** A game against bots, played up to the first turn that `isWanted`, and then opened. */
export async function tableOf(service, visit, input, isWanted) {
  const { player, game } = await againstBots(service, input);
  const now = await playUntil(player, game, isWanted);
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await showing(page, now);
  return { page, player, now };
}

/** For a `setup`: by seat, the holes that are given, and the other marbles in the base. */
export function marblesWith(out) {
  return out.map((holes, seat) => [0, 1, 2, 3].map((marble) => holes[marble] ?? `b${seat}`));
}

export function showing(page, { version }) {
  return page.locator(`.table[data-version="${version}"]`).waitFor();
}

export const target = (page, kind, hole) => page.locator(`.target.${kind}[data-hole="${hole}"]`);
export const confirmation = (page, { move }) => page.locator(`.confirm[data-move="${move}"]`);

/**
 * Picks a move as a person would, and skips each pick that the client has made for lack of a choice.
 * It goes through the parts backward, against the order in which they are listed.
 */
export async function pickMove(page, move, press = (locator) => locator.click()) {
  const pressIfThere = async (locator) => (await locator.count()) > 0 && press(locator.first());
  const token = move.card ?? (move.die ? `d${move.die}` : move.kind);
  const isPicked = `[data-token="${token}"][aria-pressed="true"], .confirm[data-move="${token}"]`;
  if ((await page.locator(isPicked).count()) === 0) {
    await press(page.locator(`[data-token="${token}"]`).first());
  }
  for (const { from, to } of move.parts.toReversed()) {
    if ((await confirmation(page, move).count()) > 0) return;
    await pressIfThere(target(page, 'marble', from));
    await pressIfThere(target(page, 'hole', to));
  }
}

/** Picks and confirms a move, and checks that the service logged that very move. */
export async function playOnPage(page, player, game, move, press = (locator) => locator.click()) {
  await showing(page, game);
  await pickMove(page, move, press);
  await press(confirmation(page, move));
  const { items } = await until(
    () => player.read(`/v1/games/${game.id}/log?after=${game.version}&limit=1`),
    (log) => log.items.length > 0,
  );
  expect(items[0]).toMatchObject({ move: move.move, seat: game.you, by: 'player' });
}

/** Each marble's hole as the page has it, in the shape of `position.marbles`. */
export async function marblesOn(page) {
  const drawn = await page
    .locator('[data-marble]')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.marble, dataset.at]));
  const marbles = [];
  for (const [id, hole] of drawn) {
    const [seat, marble] = id.split('.');
    (marbles[seat] ??= [])[marble] = hole;
  }
  return marbles;
}
