import { timeless, Caller, playOn, refusal, seatTable } from '../support/api.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const marbles = (mode) => ({ game: 'marbles', seats: 2, mode });

test('while a game runs its past is open only through your own eyes', async () => {
  const table = await seatTable(service, {
    ruleset: marbles('cards'),
    dealer: 1,
    visibility: 'public',
  });
  const { game, players } = table;
  await playOn(table, 3);
  expect(timeless(await players[0].game(game, `?at=${game.version}`))).toEqual(timeless(game));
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
