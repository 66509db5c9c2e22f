/** Compares what the queue told its players, and their ratings, with the games that there are. */
import { rate, rating } from 'openskill';

/** What one player was told. Every ticket but the last was confirmed as cancelled. */
export interface Queuer {
  id: string;
  token: string;
  partnerId: string | null;
  /** The game of their last ticket, or null if that too came to nothing. */
  gameId: string | null;
}

export interface QueueFinding {
  kind: 'misplaced' | 'miscounted' | 'error';
  detail: string;
}

type Read = (path: string, token: string) => Promise<{ items }>;

/** Every player must be in the game of their last ticket and no other, and be rated once by it. */
export async function checkQueue(queuers: Queuer[], read: Read) {
  const findings: QueueFinding[] = [];
  const games = new Map<string, { rated: boolean }>();
  for (const queuer of queuers) {
    const own = (await read('/v1/me/games', queuer.token)).items;
    const ratings = (await read(`/v1/players/${queuer.id}/ratings`, queuer.token)).items;
    const waiting = (await read('/v1/queue', queuer.token)).items;
    for (const game of own) {
      const log = (await read(`/v1/games/${game.id}/log`, queuer.token)).items;
      const events = log.flatMap((entry) => entry.events);
      game.resigners = events
        .filter(({ type }) => type === 'PlayerResigned')
        .map(({ seat }) => game.seats[seat]);
      games.set(game.id, game);
    }
    for (const [kind, what] of faultsIn(queuer, own, ratings, waiting))
      findings.push({ kind, detail: `player ${queuer.id}: ${what}` });
  }
  const rated = [...games.values()].filter((game) => game.rated).length;
  return { findings, games: games.size, rated };
}

function* faultsIn(
  queuer: Queuer,
  games,
  ratings,
  waiting,
): Generator<[QueueFinding['kind'], string]> {
  const { id, gameId, partnerId } = queuer;
  const ids = games.map((game) => game.id).join();
  if (ids !== (gameId ?? ''))
    yield ['misplaced', `was told of [${gameId ?? ''}], and is in [${ids}]`];
  if (waiting.length > 0) yield ['misplaced', 'has a ticket that they were not told of'];

  const teamIn = ({ seats }, playerId) => seats.find(({ player }) => player?.id === playerId)?.team;
  if (partnerId && games.some((game) => teamIn(game, id) !== teamIn(game, partnerId)))
    yield ['misplaced', 'is not on their partner’s team'];

  const rated = games.filter((game) => game.rated);
  const counted = ratings.flatMap(({ history }) => history.map((it) => it.gameId)).join();
  if (counted !== rated.map((game) => game.id).join())
    yield ['miscounted', `is rated by [${counted}]`];
  else if (rated.length === 1) {
    const [[game], [actual]] = [rated, ratings];
    const seat = game.seats.find(({ player }) => player.id === id);
    const hasWon = !seat.resigned && game.result.winner === seat.team;
    const wasDeserted =
      !hasWon && !partnerId && game.resigners.find(({ team }) => team === seat.team) !== seat;
    const [expected, count] = wasDeserted
      ? [rating().mu, 0]
      : [firstRating(game.ruleset, hasWon), 1];
    if (actual.games !== count || Math.abs(actual.rating - expected) > 1e-9)
      yield [
        'miscounted',
        `has ${actual.rating} from ${actual.games} games, not ${expected} from ${count}`,
      ];
  }
}

/** After one game between two teams of newcomers. */
function firstRating({ seats }, hasWon: boolean) {
  const team = Array.from({ length: seats / 2 }, () => rating());
  return rate([team, team])[hasWon ? 0 : 1][0].mu;
}
