/** Compares a finished Swiss with its games, and with what their players were told. */
import { MarbledClient } from '../../src/client/index.js';

export interface TournamentFinding {
  kind: 'doubled' | 'wrong' | 'gap' | 'error';
  detail: string;
}

export async function checkTournament({ url, id, token, losers, rounds: planned, entrants }) {
  const organiser = new MarbledClient({ baseUrl: url, token });
  const findings: TournamentFinding[] = [];
  const expect = (kind: TournamentFinding['kind'], holds: boolean, detail: string) => {
    if (!holds) findings.push({ kind, detail });
  };
  const rounds = await organiser.tournamentRounds(id).all();
  const standings = await organiser.tournamentStandings(id).all();
  const games = new Map((await organiser.myGames().all()).map((game) => [game.id, game]));
  const playerOf = new Map(standings.map(({ entrant }) => [entrant.id, entrant.players[0].id]));
  const pairings = rounds.flatMap((round) => round.pairings);

  expect('wrong', rounds.length === planned, `It had ${rounds.length} rounds`);
  for (const round of rounds) {
    const seated = new Set(round.pairings.flatMap((it) => it.entrants)).size;
    const isWhole = seated === entrants && round.pairings.length === entrants / 2;
    expect('wrong', isWhole, `Round ${round.number} does not seat everyone once`);
  }
  const meetings = new Set(pairings.map((it) => it.entrants.toSorted().join()));
  expect('wrong', meetings.size === pairings.length, 'A meeting was repeated');
  for (const gameId of games.keys())
    expect(
      'doubled',
      pairings.some((it) => it.gameId === gameId),
      `No pairing has game ${gameId}`,
    );
  for (const { gameId, entrants: pair, winner } of pairings) {
    const seated = games.get(gameId)?.seats.map(({ player }) => player.id);
    const players = pair.map((it) => playerOf.get(it));
    expect('wrong', seated?.join() === players.join(), `Game ${gameId} has other players`);
    const stayed = pair[1 - players.indexOf(losers.get(gameId))];
    expect('wrong', winner === stayed, `Game ${gameId} has the wrong winner`);
  }
  for (const { entrant, points } of standings) {
    const wins = pairings.filter(({ winner }) => winner === entrant.id).length;
    expect('wrong', points === wins, `${entrant.id} has ${points} points for ${wins} wins`);
  }

  const changes = [];
  for await (const change of organiser.tournamentEvents(id)) changes.push(change);
  expect(
    'gap',
    changes.every((it, index) => it.version === index + 1),
    'The stream has a gap',
  );
  const counts = { result: pairings.length, 'round-began': planned, 'round-ended': planned };
  for (const [type, count] of Object.entries(counts)) {
    const told = changes.filter((it) => it.type === type).length;
    expect('gap', told === count, `The stream has ${type} ${told} times, not ${count}`);
  }
  return findings;
}
