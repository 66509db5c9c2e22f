import { readFileSync } from 'node:fs';
import { OptionsInStates1798700000000 } from '../../migrations/1798700000000-options-in-states.js';
import { playOn, register, seatTable } from '../support/api.js';
import { withOpen } from '../support/operations.js';
import { recorded } from '../support/recorded.js';
import { useService } from '../support/service.js';

// The committed specs know nothing of the option that `change-rules.js` adds.
jest.mock('../support/contract.native.js', () => ({
  ...jest.requireActual('../support/contract.native.js'),
  checkAgainstSpec: () => undefined,
}));

const DOG = { game: 'tock', seats: 4, preset: 'dog' };
const RELEASED_IDS = JSON.parse(readFileSync('test/fixtures/released-rules-ids.json', 'utf8'));
const RELEASED_PRESETS = ['toc', 'dog', 'keezen', 'pegs-and-jokers', 'wahoo', 'mensch'];

const service = useService();
let table, player, before;

/** What the running game shows. */
async function answers() {
  const { id } = table.game;
  const paths = ['?text=true', '?at=52', '/log?text=true&limit=1000', '/board.svg'];
  const { options: _, ...book } = await player.read(`/v1/games/${id}/rules`);
  const texts = paths.map(async (path) => {
    const { status, text, body } = await player.get(`/v1/games/${id}${path}`);
    return [status, text ?? body.toString()];
  });
  return [book, ...(await Promise.all(texts))];
}

/** Takes the options out of the stored states, which had none before 2.0.0, and migrates them again. */
async function migrateOlderStates({ source }) {
  for (const name of ['snapshots', 'checkpoints']) {
    const rows = await source.query(`SELECT game_id, version, state FROM ${name}`);
    expect(rows).toHaveLength(1);
    const [{ state }] = rows;
    delete state.settings.options;
    delete state.play.options;
    await source.query(`UPDATE ${name} SET state = $1`, [JSON.stringify(state)]);
  }
  await new OptionsInStates1798700000000().up(source);
}

beforeAll(async () => {
  table = await seatTable(service, { ruleset: DOG, hints: true, metadata: { zz: 1, a: 2 } });
  [player] = table.players;
  await playOn(table, 55);
  before = await answers();
  await service.stop();
  await withOpen(service.database, migrateOlderStates);
  await service.start({ preload: './test/extending/change-rules.js' });
});

const rulesIdOf = async (ruleset) => (await player.ok('post', '/v1/rules', { ruleset })).rulesId;

test('the option and the edit reach new games, whose records import', async () => {
  const other = await seatTable(service, { ruleset: { ...DOG, house: { tailwind: true } } });
  const [host, , partner] = other.players;
  const { options } = await host.read(`/v1/games/${other.game.id}/rules`);
  expect(options).toMatchObject({ tailwind: true, holesPerSide: 12 });
  expect(new Set([other.game.rulesId, await rulesIdOf(DOG), table.game.rulesId]).size).toBe(3);

  for (const it of [host, partner]) await it.act(other.game, 'resign');
  const record = await host.read(`/v1/games/${other.game.id}/export`);
  expect((await host.ok('post', '/v1/games/import', record)).rulesId).toBe(other.game.rulesId);
});

test('every released id stands, but that of the edited preset', async () => {
  const untouched = RELEASED_IDS.filter(([, { preset }]) => preset !== 'dog');
  const ids = await Promise.all(untouched.map(([, ruleset]) => rulesIdOf(ruleset)));
  expect(ids).toEqual(untouched.map(([id]) => id));
});

test.each([...RELEASED_PRESETS, 'tock-4-2-cards'])(
  'the released record of %s imports under its released id, and exports the same entries',
  async (name) => {
    const [importer, record] = [await register(service), recorded(name)];
    const game = await importer.ok('post', '/v1/games/import', record);
    const same = ([, ruleset]) => JSON.stringify(ruleset) === JSON.stringify(record.ruleset);
    expect(game.rulesId).toBe(RELEASED_IDS.find(same)[0]);
    const { entries } = await importer.read(`/v1/games/${game.id}/export`);
    expect(entries).toEqual(record.entries);
  },
);

test('a running game shows the same, and it, its fork and its rematch keep its rules', async () => {
  expect(before.slice(1).map(([status]) => status)).toEqual([200, 200, 200, 200]);
  expect(await answers()).toEqual(before);

  const { game, players } = table;
  const now = await playOn(table, 20);
  const awaited = players[now.waitingFor[0].seat];
  const { legalMoves } = await awaited.game(game);
  const hint = await awaited.read(`/v1/games/${game.id}/hint`);
  expect(legalMoves.map(({ move }) => move)).toContain(hint.move);

  for (const seat of [0, 2]) await players[seat].act(game, 'resign');
  const copies = [
    await player.act(game, 'fork', { at: now.version }),
    await player.act(game, 'rematch'),
    await player.ok('post', '/v1/games/import', await player.read(`/v1/games/${game.id}/export`)),
  ];
  expect(copies.map(({ rulesId }) => rulesId)).toEqual(Array(3).fill(game.rulesId));
});
