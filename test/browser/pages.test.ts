import { botsAt, DUEL, playOn, register, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { useBrowser } from './browser.js';
import { expectSoundScreen, MARKUP } from './screens.js';
import { againstBots, pickMove, playUntil, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const BOARDS = [
  TOCK,
  { game: 'tock', seats: 6 },
  { game: 'marbles', seats: 4 },
  { game: 'marbles', seats: 6, mode: 'two-dice' },
];
let [marked, waiting, running, ended] = [];

beforeAll(async () => {
  marked = await register(service, MARKUP);
  waiting = await marked.create({ ruleset: TOCK, visibility: 'public' });
  const duel = { ruleset: DUEL, bots: botsAt([1]), seed: 'pages', visibility: 'public' };
  running = await playOn(
    { game: await marked.create({ ...duel, turnSeconds: 86_400 }), players: [marked] },
    3,
  );
  ended = await playOn({ game: await marked.create(duel), players: [marked] });
});

test.each(BOARDS)('$game for $seats fits, and axe finds nothing serious', async (ruleset) => {
  const { player, game } = await againstBots(service, { ruleset });
  const now = await playUntil(
    player,
    game,
    ({ version, legalMoves }) => version > 20 && legalMoves.length > 1,
  );
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await showing(page, now);
  await page.getByText('Table options').click();
  await pickMove(page, now.legalMoves[0]);
  await expectSoundScreen(page, `${ruleset.game}-${ruleset.seats}`);
});

test.each([
  ['the lobby of a stranger', () => '/', '.games a', false],
  ['an invitation', () => `/#/join/${waiting.invite}`, '.seats', false],
  ['a game, to a spectator', () => `/#/games/${running.id}`, '.journal .line', false],
  ['an ended game', () => `/#/games/${ended.id}`, '.outcome', true],
  ['a replay', () => `/#/replay/${ended.id}`, '.review:has(.chart):has(.verdict)', true],
  ['one’s own profile', () => `/#/players/${marked.id}`, '.games a', true],
])(
  '%s fits, passes axe, and shows a name full of markup as text',
  async (name, path, ready, isMine) => {
    const page = await visit(path(), { as: isMine ? marked : undefined });
    await page.locator(ready).first().waitFor();
    await page.locator('main').getByText(MARKUP).first().waitFor({ state: 'attached' });
    await expectSoundScreen(page, name.replace(/\W+/g, '-'));
  },
);
