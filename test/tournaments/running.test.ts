import { range } from '../../src/lib/lists.js';
import { MINUTE, settled, useNotifyingService, wait } from '../notices/support.js';
import { refusal, register, until } from '../support/api.js';
import { listen } from '../support/streams.js';
import { DAY, HOUR, now } from '../support/time-travel.js';
import { Cup, pointsIn } from './support.js';

const { service, smtp, pushService } = useNotifyingService();
const cancel = (cup) => cup.organiser.ok('post', `${cup.path}/cancel`);
const rowsOf = (standings) => standings.map(({ entrant: _, ...row }) => Object.values(row));

test('a knockout of five runs to its winner, who is ranked above a finalist with more wins', async () => {
  const cup = await Cup.started(service, 5);
  const seeds = Object.fromEntries(
    (await cup.standings()).map(({ entrant }) => [entrant.id, entrant.seed]),
  );
  const bracket = [];
  for (const number of [1, 2, 3]) {
    const { pairings, byes } = await cup.play(number);
    bracket.push([
      pairings.map((it) => it.entrants.map((id) => seeds[id]).join('-')),
      byes.map((id) => seeds[id]),
    ]);
  }
  expect(bracket).toEqual([
    [['4-5'], [1, 2, 3]],
    [['1-4', '2-3'], []],
    [['1-2'], []],
  ]);
  expect(await cup.finished()).toMatchObject({
    round: 3,
    rounds: 3,
    winner: { seed: 1 },
    actions: ['tournament'],
  });
  expect((await cup.standings()).map(({ entrant }) => entrant.seed)).toEqual([1, 2, 4, 3, 5]);
  expect(refusal(await cup.organiser.post(`${cup.path}/cancel`))).toBe('409 TOURNAMENT_ENDED');
});

test('a Swiss gives a point for a win or a bye, and breaks ties by the opponents’ points', async () => {
  const cup = await Cup.started(service, 5, { format: 'swiss', rounds: 4 });
  const rounds = [];
  for (const number of [1, 2, 3, 4]) rounds.push(await cup.play(number));
  await cup.finished();
  const [pairings, byes] = [rounds.flatMap((it) => it.pairings), rounds.flatMap((it) => it.byes)];
  expect(new Set(byes).size).toBe(4);
  const winsOf = (id) => pairings.filter(({ winner }) => winner === id).length;
  const pointsOf = (id) => winsOf(id) + Number(byes.includes(id));
  const standings = await cup.standings();
  const expected = standings.map(({ entrant: { id } }) => {
    const met = pairings.flatMap(({ entrants }) =>
      entrants.includes(id) ? entrants.filter((it) => it !== id) : [],
    );
    return [pointsOf(id), met.length, winsOf(id), met.reduce((sum, it) => sum + pointsOf(it), 0)];
  });
  const ahead = ([points, , , tieBreak]) =>
    expected.filter((it) => it[0] > points || (it[0] === points && it[3] > tieBreak)).length;
  expect(rowsOf(standings)).toEqual(expected.map((row) => [ahead(row) + 1, ...row]));
});

test('one who leaves a Swiss forfeits, may come back to the same entrant, and gets no bye for it', async () => {
  const cup = await Cup.started(service, 4, { format: 'swiss', rounds: 3, breakSeconds: 60 });
  const [[, leaver], [, removed]] = (await cup.round(1)).pairings.map(({ entrants }) => entrants);
  await cup.withdraw(leaver);
  await cup.withdraw(removed);
  await cup.withdraw(removed, cup.organiser);
  expect(refusal(await cup.tryToEnter(cup.captains.get(removed)))).toBe('403 FORBIDDEN');
  expect(await cup.enter(cup.captains.get(leaver))).toMatchObject({
    id: leaver,
    status: 'entered',
  });
  for (const number of [2, 3]) {
    await wait(MINUTE);
    expect((await cup.play(number)).byes).toEqual([expect.not.stringMatching(leaver)]);
  }
});

test('a round robin walks over one who has withdrawn, and ends when too few are left', async () => {
  const cup = await Cup.started(service, 4, { format: 'round-robin' });
  const [[stays, first], [second, third]] = (await cup.round(1)).pairings.map((it) => it.entrants);
  await cup.withdraw(first);
  await cup.play(1);
  const { pairings } = await cup.round(2);
  const walkover = pairings.find(({ entrants }) => entrants.includes(first));
  expect(walkover).toMatchObject({ gameId: null, outcome: 'walkover' });
  expect(walkover.winner).toBe(walkover.entrants.find((id) => id !== first));
  for (const id of [walkover.winner, walkover.winner === second ? third : second])
    await cup.withdraw(id);
  expect(await cup.finished()).toMatchObject({ round: 2, rounds: 3 });
  expect(pointsIn(await cup.standings())[stays]).toBe(2);
});

test('a knockout’s game with no winner goes to the better seed, and a lone survivor wins at once', async () => {
  const cup = await Cup.started(service, 4, { breakSeconds: 3600 });
  const [top, bottom] = (await cup.round(1)).pairings;
  await cup.organiser.act({ id: top.gameId }, 'end', {});
  await cup.win(bottom, 1);
  expect((await cup.decided(1)).pairings[0]).toMatchObject({
    outcome: 'no-winner',
    winner: top.entrants[0],
  });
  await cup.withdraw(top.entrants[0]);
  expect((await cup.finished()).winner.id).toBe(bottom.entrants[1]);
  expect((await cup.round(2)).pairings).toMatchObject([{ gameId: null, outcome: 'walkover' }]);
});

test('no-shows stall nothing: one forfeits to whoever came, and two get no point', async () => {
  const cup = await Cup.started(service, 4, { format: 'swiss', rounds: 1 });
  const [half] = (await cup.round(1)).pairings;
  const present = cup.captains.get(half.entrants[1]);
  for (let turns = 0; (await cup.read()).status === 'playing'; turns++) {
    expect(turns).toBeLessThan(12);
    while ((await present.game({ id: half.gameId })).legalMoves.length > 0)
      await present.move({ id: half.gameId });
    await wait(HOUR);
  }
  expect((await cup.round(1)).pairings).toMatchObject([
    { outcome: 'won', winner: half.entrants[1] },
    { outcome: 'no-winner', winner: null },
  ]);
  for (const { gameId } of (await cup.round(1)).pairings) {
    const record = await cup.organiser.read(`/v1/games/${gameId}/export`);
    expect(await present.ok('post', '/v1/games/import', record)).toMatchObject({
      tournamentId: null,
    });
  }
});

test('it starts at its time and keeps its breaks through restarts, or is cancelled if too few came', async () => {
  const organiser = await register(service);
  const startsAt = new Date(now() + HOUR).toISOString();
  const [cup, empty, forgotten] = [
    await Cup.by(organiser, { startsAt, breakSeconds: 600 }),
    await Cup.by(organiser, { startsAt }),
    await Cup.by(organiser),
  ];
  for (const index of range(3)) await cup.enter(await register(service, `P${index}`));
  await wait(59 * MINUTE);
  expect((await cup.read()).status).toBe('waiting');
  await wait(MINUTE);
  await cup.play(1);
  expect((await empty.read()).status).toBe('cancelled');
  await service.restart();
  await wait(9 * MINUTE);
  expect(await cup.read()).toMatchObject({ round: 1, nextRoundAt: expect.any(String) });
  await wait(MINUTE);
  expect(await cup.read()).toMatchObject({ round: 2, nextRoundAt: null });

  expect(await cancel(cup)).toMatchObject({ status: 'cancelled', winner: null });
  const [final] = (await cup.round(2)).pairings;
  expect([final.winner, (await organiser.game({ id: final.gameId })).status]).toEqual([
    null,
    'abandoned',
  ]);
  await wait(90 * DAY);
  expect((await forgotten.read()).status).toBe('cancelled');
});

test('each player is told of a round once, by stream, mail and push, and the organiser is spared', async () => {
  const [organiser, ann, bo] = await Promise.all(
    ['O', 'Ann', 'Bo'].map((it) => register(service, it)),
  );
  const cup = await Cup.by(organiser);
  const heard = new Map();
  for (const player of [organiser, ann, bo]) {
    if (player !== organiser) await cup.enter(player);
    heard.set(player.id, {
      address: await smtp.verify(player),
      browser: await pushService.subscribe(player),
    });
  }
  const stream = await listen(ann, '/v1/me/stream');
  await cup.start();
  await stream.waitFor(1);
  stream.close();
  const started = {
    type: 'game-started',
    tournamentId: cup.made.id,
    text: 'Round 1 of the tournament has begun.',
  };
  expect(stream.items[0]).toMatchObject(started);

  await wait(10 * MINUTE);
  const [pairing] = (await cup.round(1)).pairings;
  const { seats, position } = await organiser.game({ id: pairing.gameId });
  const [first, second] = [position.turn, 1 - position.turn].map((seat) => seats[seat].player);
  const toldTo = ({ id }) => [
    heard.get(id).browser.pushes.map(({ text }) => text),
    smtp.to(heard.get(id).address).map(({ subject }) => subject),
  ];
  const begun = 'Round 1 of your tournament has begun.';
  expect([first, second].map(toldTo)).toEqual([
    [
      [`${begun} It is your turn, in the game with ${second.name}.`],
      ['Marbled: A new round has begun, and it is your turn'],
    ],
    [[`${begun} Your game is with ${first.name}.`], ['Marbled: A new round has begun']],
  ]);
  await cup.win(pairing);
  await until(() => heard.get(ann.id).browser.pushes.length === 2);
  await settled();
  expect(toldTo(organiser)).toEqual([[], []]);
});
