import { MarbledClient } from '../../src/client/index.js';
import { sensible } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, servedUntilRefused } from '../support/applications.js';
import { useService } from '../support/service.js';

const service = useService({ ADMIN_TOKEN, RATE_LIMIT: undefined });
const range = (count) => [...Array(count).keys()];
/** Three turns keep the suite short. `APP_TURNS=Infinity` plays every game to its end. */
const TURNS = Number(process.env.APP_TURNS ?? 3);

test(
  'one key makes 1,000 players and plays 100 games at once under the default limits, at no cost to another',
  async () => {
    const [key, other] = [
      await newApplication(service),
      await newApplication(service, 'Other', { rateFactor: 1 }),
    ];
    // With no retries, a single 429 fails the test.
    const client = new MarbledClient({ baseUrl: service.url, token: key.token, retries: 0 });
    await Promise.all(
      range(20).map(async (lane) => {
        for (const index of range(50))
          await client.putAppPlayer(`user-${lane * 50 + index}`, { name: 'User' });
      }),
    );
    const games = await Promise.all(
      range(100).map((table) =>
        client.createGame({
          ruleset: { game: 'tock', seats: 4 },
          players: range(4).map((seat) => ({ seat, externalId: `user-${table * 10 + seat}` })),
        }),
      ),
    );
    const played = await Promise.all(
      games.map(async (game, table) => {
        for (let turns = 0; turns < TURNS && !game.result; turns++) {
          const player = client.actingAs(`user-${table * 10 + game.waitingFor[0].seat}`);
          const seen = await player.game(game.id);
          ({ game } = await player.makeMove(seen, sensible(seen.legalMoves)));
        }
        return game;
      }),
    );
    expect(played.filter(({ version, result }) => result || version > TURNS)).toHaveLength(100);
    expect(await client.appPlayers({ limit: 1000 }).all()).toHaveLength(1000);

    // The writes above are more than this one's whole allowance of 600, which is all still there.
    const [served] = await servedUntilRefused(() =>
      other.send('put', '/v1/app/players/a', { name: 'A' }),
    );
    expect(served).toBeGreaterThanOrEqual(600);
  },
  TURNS === Infinity ? 900_000 : undefined,
);
