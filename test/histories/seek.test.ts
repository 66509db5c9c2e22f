import { asLive, Caller, playOn, refusal, seatTable, TOCK } from '../support/api.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useService();
const marbles = (mode) => ({ game: 'marbles', seats: 2, mode });

test.concurrent.each([TOCK, marbles('one-die'), marbles('two-dice'), marbles('cards')])(
  'in $game with $mode, every version looks as each seat saw it live',
  async (ruleset) => {
    const table = await seatTable(service, { ruleset, seed: 'seek' });
    const { game, players } = table;
    const live = await Promise.all(
      players.map((player) => listen(player, `/v1/games/${game.id}/stream?include=game`)),
    );
    const { version } = await playOn(table);

    for (const [seat, stream] of live.entries()) {
      const sent = await stream.end();
      expect(sent).toHaveLength(version);
      expect(asLive(await players[0].log(game, `&view=${seat}&include=game`))).toEqual(sent);
      for (const { version: at, game: then } of sent) {
        expect(asLive(await players[0].game(game, `?at=${at}&view=${seat}`))).toEqual(then);
      }
    }
  },
  180_000,
);

test('while a game runs its past is open only through your own eyes', async () => {
  const table = await seatTable(service, {
    ruleset: marbles('cards'),
    dealer: 1,
    visibility: 'public',
  });
  const { game, players } = table;
  await playOn(table, 3);
  expect(asLive(await players[0].game(game, `?at=${game.version}`))).toEqual(game);
  for (const view of [1, 'all']) {
    expect(refusal(await players[0].get(`/v1/games/${game.id}?at=2&view=${view}`))).toBe(
      '403 FORBIDDEN',
    );
  }

  await players[1].act(game, 'resign');
  const open = await new Caller(service).game(game, '?at=2&view=all');
  expect(open).toMatchObject({
    status: 'playing',
    you: null,
    invite: null,
    legalMoves: game.legalMoves,
  });
  expect(open.seats.map(({ hand }) => hand.length)).toEqual([5, 5]);
});
