import { botsAt, DUEL, refusal, register, seatTable, TOCK, until } from '../support/api.js';
import { operatorOf } from '../support/applications.js';
import { useSharedService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useSharedService();

/** An ended game of three people, and its rematch, at which the first sits and the others are invited. */
async function rematchOfThree(input = {}) {
  const { game, players } = await seatTable(service, { bots: botsAt([3]), ...input });
  for (const player of players) await player.post(`/v1/games/${game.id}/resign`);
  const [host, guest, third] = players;
  const rematch = await host.act(game, 'rematch');
  return { game, rematch, host, guest, third };
}

async function expectShutOut({ game, rematch, guest }) {
  const ask = await guest.post(`/v1/games/${game.id}/rematch`);
  expect(refusal(ask)).toBe('403 FORBIDDEN');
  const asked = await guest.graphql(
    `mutation { rematchGame(input: { gameId: "${game.id}" }) { id } }`,
  );
  expect(asked.errors[0].extensions.code).toBe('FORBIDDEN');
  for (const path of ['', '/messages'])
    expect(refusal(await guest.get(`/v1/games/${rematch.id}${path}`))).toBe('404 NOT_FOUND');
  expect(refusal(await guest.post(`/v1/games/${rematch.id}/join`, {}))).toBe('404 NOT_FOUND');
  const old = await guest.game(game);
  expect([old.rematch, old.actions.includes('rematchGame')]).toEqual([null, false]);
}

const remove = (host, { id }, path) => host.ok('delete', `/v1/games/${id}/${path}`);
const hide = ({ id }) => operatorOf(service).ok('post', `/v1/admin/games/${id}/hide`, {});

describe('asking for a rematch does not let a player back in', () => {
  test.each(['private', 'public'])(
    'whom the host and the operator have shut out of a %s one',
    async (visibility) => {
      const table = await rematchOfThree({ visibility });
      const { game, rematch, host, guest } = table;
      await guest.act(game, 'rematch');
      await remove(host, rematch, 'seats/1');
      await host.act(rematch, 'codes');
      await hide(rematch);
      await expectShutOut(table);
    },
  );

  test('whose seat was freed, nor does anyone else’s asking invite them again', async () => {
    const table = await rematchOfThree();
    const { game, rematch, host, guest } = table;
    await guest.act(game, 'rematch');
    await remove(host, rematch, 'seats/1');
    await host.act(game, 'rematch');
    await expectShutOut(table);
    await host.act(rematch, 'invitations', { playerId: guest.id });
    expect((await guest.act(game, 'rematch')).you).toBe(1);
  });

  test('whose invitation was withdrawn', async () => {
    const table = await rematchOfThree();
    await remove(table.host, table.rematch, `invitations/${table.guest.id}`);
    await expectShutOut(table);
  });

  test.each([
    ['its codes were replaced', ({ host, rematch }) => host.act(rematch, 'codes')],
    ['it was hidden', ({ rematch }) => hide(rematch)],
  ])('who left before %s', async (_, shut) => {
    const table = await rematchOfThree();
    await table.guest.act(table.rematch, 'leave');
    await shut(table);
    await expectShutOut(table);
    expect((await table.third.act(table.game, 'rematch')).you).toBe(2);
  });
});

test('one who declined a rematch may change their mind, though another was removed', async () => {
  const { game, rematch, host, guest, third } = await rematchOfThree();
  await guest.act(rematch, 'leave');
  await remove(host, rematch, `invitations/${third.id}`);
  expect((await guest.game(game)).actions).toContain('rematchGame');
  expect(await guest.act(game, 'rematch')).toMatchObject({ id: rematch.id, you: 1, invited: [] });
});

test('whoever is about to join a seeded game or a fork is told that its hands can be known', async () => {
  const [host, guest] = [await register(service), await register(service)];
  const ended = await host.act(await host.create({ ruleset: DUEL, bots: botsAt([1]) }), 'resign');
  const notices = await listen(guest, '/v1/me/stream');
  const options = { invite: [guest.id], visibility: 'public' };
  const tables = [
    [await host.create({ ruleset: TOCK, ...options }), []],
    [await host.create({ ruleset: TOCK, seed: 'chosen', ...options }), ['CHOSEN_SEED']],
    [await host.act(ended, 'fork', { at: 1, ...options }), ['KNOWN_HANDS']],
  ];
  const { items: inbox } = await guest.read('/v1/me/games');
  const noticeOf = ({ id }) => until(() => notices.items.find((it) => it.gameId === id));
  for (const [table, codes] of tables) {
    const { warnings } = await guest.read(`/v1/invites/${table.invite}`);
    expect(warnings.map(({ code }) => code)).toEqual(codes);
    expect(inbox.find(({ id }) => id === table.id).warnings).toEqual(warnings);
    const { data } = await guest.graphql(
      `{ game(id: "${table.id}") { warnings { code detail } } }`,
    );
    expect(data.game.warnings).toEqual(warnings);
    expect(/can be known/.test((await noticeOf(table)).text)).toBe(codes.length > 0);
  }
  notices.close();
});
