import { DUEL, playOn, refusal, seatTable } from '../support/api.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();

test('a hint is a legal move, given only on your turn and where the game allows it', async () => {
  const table = await seatTable(service, { ruleset: DUEL, hints: true });
  const { game, players } = table;
  const { position } = await playOn(table, 12);
  const [mover, other] = [players[position.turn], players[1 - position.turn]];
  const { version, ...move } = await mover.read(`/v1/games/${game.id}/hint`);
  expect(await mover.game(game, '?text=true')).toMatchObject({
    version,
    legalMoves: expect.arrayContaining([move]),
  });
  expect(refusal(await other.get(`/v1/games/${game.id}/hint`))).toBe('409 NOT_YOUR_TURN');

  const strict = await seatTable(service, { ruleset: DUEL });
  expect(refusal(await (await strict.onTurn()).get(`/v1/games/${strict.game.id}/hint`))).toBe(
    '403 FORBIDDEN',
  );
});
