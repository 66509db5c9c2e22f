import { timeless, playOn, seatTable, TOCK } from '../support/api.js';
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
      const sent = timeless(await stream.end());
      expect(sent).toHaveLength(version);
      const log = await players[0].log(game, `&view=${seat}&include=game`);
      expect(timeless(log)).toEqual(sent);
      for (const { version: at, game: then } of sent) {
        expect(timeless(await players[0].game(game, `?at=${at}&view=${seat}`))).toEqual(then);
      }
    }
  },
  180_000,
);
