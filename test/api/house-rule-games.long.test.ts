import { checkDeal, MovePicker } from '../../src/client/index.js';
import { findRuleset, PRESETS } from '../../src/engine/index.js';
import { botGame, botsAt, playOn, seatTable, TOCK } from '../support/api.js';
import { seededUniform } from '../support/chance.js';
import { randomRuleset } from '../support/random-rulesets.js';
import { useService } from '../support/service.js';

const service = useService();

/** Checks an ended game's record with the SDK, and by importing it. */
async function recordOf(caller, game) {
  const record = await caller.read(`/v1/games/${game.id}/export`);
  expect(record).toMatchObject({ format: 'marbled.game/2', ruleset: game.ruleset });
  expect((await checkDeal(record)).verdict).toBe('self-consistent');
  const copy = await caller.ok('post', '/v1/games/import', record);
  expect([copy.rulesId, copy.position]).toEqual([
    game.rulesId,
    (await caller.game(game, '?view=spectator')).position,
  ]);
  return record;
}

test.concurrent.each(PRESETS.map(({ id, game }) => [id, { game, seats: 4, preset: id }]))(
  'a person and bots finish %s, which can then be sought, forked and imported',
  async (id, ruleset) => {
    const table = await seatTable(service, { ruleset, bots: botsAt([1, 2, 3]), seed: id });
    const [person] = table.players;
    const game = await playOn(table);
    expect(game.result.reason).toBe('home');
    const record = await recordOf(person, game);

    const at =
      record.entries.findLast(({ version, seat, move }) => version < 100 && seat === 0 && move)
        .version - 1;
    const then = await person.game(game, `?at=${at}`);
    const made = then.legalMoves.find(({ move }) => move === record.entries[at].move);
    expect(MovePicker.of(then.legalMoves).pickMove(made).ready).toContain(made);
    const fork = await person.act(game, 'fork', { at, bots: botsAt([1, 2, 3]) });
    expect([fork.position, fork.legalMoves, fork.phase]).toEqual([
      then.position,
      then.legalMoves,
      then.phase,
    ]);
    await playOn({ game: fork, players: [person] }, 2);
    await recordOf(person, await person.act(fork, 'resign'));
  },
);

test.concurrent('seeded random rulesets give records that verify', async () => {
  const rulesets = Array.from({ length: 16 }, (_, seed) =>
    findRuleset(randomRuleset(seededUniform(900 + seed))),
  );
  const accepted = rulesets.filter((it) => it?.house);
  expect(accepted.length).toBeGreaterThan(5);
  for (const ruleset of accepted) {
    const bots = botsAt([...Array(ruleset.seats).keys()].slice(1), 'random');
    const table = await seatTable(service, { ruleset, bots, seed: 'random' });
    const game = await playOn(table, 8);
    await recordOf(
      table.players[0],
      game.result ? game : await table.players[0].act(game, 'resign'),
    );
  }
});

test.concurrent('a game that cannot move ends as a stalemate, and its record imports', async () => {
  // Only the one joker starts a marble, and this seed does not deal it.
  const faces = [
    ...'A 2 3 4 5 6 7 8 9 10 J Q K'
      .split(' ')
      .map((face) => ({ face, actions: [{ kind: 'swap' }] })),
    { face: 'X', actions: [{ kind: 'start' }, { kind: 'move', steps: 1 }] },
  ];
  const house = { suits: 16, jokers: 1, deals: [8], whenStuck: 'discard', faces };
  const { host, game } = await botGame(service, { ruleset: { ...TOCK, house }, seed: 'stuck 1' });
  expect(game).toMatchObject({
    status: 'abandoned',
    result: { winner: null, reason: 'stalemate' },
  });
  await recordOf(host, game);
});
