import { getNamedType } from 'graphql';
import { range } from '../../src/lib/lists.js';
import { Caller, refusal, register, TOCK } from '../support/api.js';
import { newApplication, operatorOf } from '../support/applications.js';
import { everything, schema } from '../support/selection.js';
import { useSharedService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';
import { Cup, TERMS } from './support.js';

const service = useSharedService();
const nobody = new Caller(service);
const people = (...names) => Promise.all(names.map((name) => register(service, name)));
const namesIn = async (cup) => (await cup.standings()).map(({ entrant }) => entrant.name);

test.each([
  [{ ruleset: { game: 'marbles', seats: 3 } }, 400, 'ruleset', /two teams/],
  [{ rounds: 3 }, 400, 'rounds', /only a Swiss/],
  [{ format: 'swiss', rounds: 33 }, 400, 'rounds', /32/],
  [{ format: 'league' }, 400, 'format', /knockout, swiss, round-robin/],
  [{ turnSeconds: null }, 400, 'turnSeconds', /required/],
  [{ quietTime: true, turnSeconds: 60 }, 400, 'quietTime', /3600/],
  [{ startsAt: '2020-01-01T00:00:00Z' }, 400, 'startsAt', /future/],
  [{ name: ' ' }, 400, 'name', /name/],
  [{ rated: true }, 403, 'rated', /key/],
])('a tournament with %j is refused, and none is made', async (input, status, field, detail) => {
  const organiser = await register(service);
  const { body } = await organiser.post('/v1/tournaments', { ...TERMS, ...input });
  expect(body).toMatchObject({ status, field, detail: expect.stringMatching(detail) });
  expect((await organiser.read('/v1/tournaments?mine=true')).items).toEqual([]);
});

test('a private one is known only by its codes, and shows those only to its own people', async () => {
  const [organiser, ann, bo, stranger] = await people('Organiser', 'Ann', 'Bo', 'Stranger');
  const cup = await Cup.by(organiser, { name: ' Winter cup ', format: ' Swiss' });
  const { invite, watch } = cup.made;
  expect(cup.made).toMatchObject({ name: 'Winter cup', format: 'swiss', status: 'waiting' });
  for (const part of ['', '/rounds', '/standings', '/stream'])
    expect(refusal(await stranger.get(`${cup.path}${part}?watch=${invite}`))).toBe('404 NOT_FOUND');
  expect(refusal(await cup.tryToEnter(stranger, { invite: watch }))).toBe('404 NOT_FOUND');
  expect(await stranger.read(`${cup.path}?invite=${invite}`)).toMatchObject({
    ...{ invite: null, watch: null, actions: ['tournament', 'enterTournament'] },
  });

  const invited = await listen(stranger, `${cup.path}/stream?invite=${invite}`);
  const entrant = await cup.enter(ann);
  expect(await ann.read(cup.path)).toMatchObject({ invite, watch, you: entrant, entrantCount: 1 });
  expect(refusal(await ann.post(`${cup.path}/start`))).toBe('403 FORBIDDEN');
  expect(refusal(await organiser.post(`${cup.path}/start`))).toBe('409 TOO_FEW_ENTRANTS');
  await cup.enter(bo);
  await invited.waitFor(3);
  await cup.start();
  expect((await invited.end()).flatMap((it) => it.type ?? [])).toEqual([
    'created',
    'entered',
    'entered',
  ]);
  expect(refusal(await stranger.get(`${cup.path}?invite=${invite}`))).toBe('404 NOT_FOUND');
  expect(refusal(await cup.tryToEnter(stranger))).toBe('409 TOURNAMENT_NOT_WAITING');
  expect(refusal(await organiser.post(`${cup.path}/start`))).toBe('409 TOURNAMENT_NOT_WAITING');
});

test('a team is in once each partner has named it, and being named ties nobody down', async () => {
  const [organiser, ann, bo, cy, di, eve] = await people('O', 'Ann', 'Bo', 'Cy', 'Di', 'Eve');
  const cup = await Cup.by(organiser, { ruleset: TOCK });
  for (const partnerIds of [undefined, [ann.id], [bo.id, cy.id], [cup.made.id]])
    expect((await cup.tryToEnter(ann, { partnerIds })).body).toMatchObject({ field: 'partnerIds' });

  const offer = await cup.enter(ann, { partnerIds: [bo.id], name: 'Aces' });
  await cup.enter(eve, { partnerIds: [cy.id] });
  expect(offer).toMatchObject({ status: 'incomplete', awaitedIds: [bo.id] });
  expect([await namesIn(cup), (await bo.read(cup.path)).offers]).toEqual([[], [offer]]);
  const whole = await cup.enter(bo, { partnerIds: [ann.id], invite: null });
  expect(whole).toEqual({ ...offer, status: 'entered', awaitedIds: [] });
  expect(refusal(await cup.tryToEnter(bo, { partnerIds: [cy.id] }))).toBe('409 ALREADY_ENTERED');
  expect(refusal(await cup.tryToEnter(cy, { partnerIds: [bo.id] }))).toBe('409 ALREADY_ENTERED');
  await cup.enter(cy, { partnerIds: [di.id] });
  await cup.enter(di, { partnerIds: [cy.id] });
  expect(await namesIn(cup)).toEqual(['Aces', 'Cy & Di']);

  await cup.start();
  const [{ entrants, gameId }] = (await cup.round(1)).pairings;
  const game = await organiser.game({ id: gameId });
  const teams = entrants.map((id) => (id === offer.id ? ['Ann', 'Bo'] : ['Cy', 'Di']));
  expect(game.seats.map(({ player }) => player.name)).toEqual(
    range(4).map((seat) => teams[seat % 2][seat >> 1]),
  );
  expect(game).toMatchObject({ tournamentId: cup.made.id, you: null, host: { id: organiser.id } });
  expect(refusal(await eve.get(cup.path))).toBe('404 NOT_FOUND');

  // Either partner withdraws the team, and so forfeits its game.
  expect((await cup.withdraw(offer.id, bo)).status).toBe(204);
  const { result } = await organiser.game(game);
  expect(result).toMatchObject({ winner: 1 - entrants.indexOf(offer.id), reason: 'resignation' });
  expect((await cup.finished()).winner.name).toBe('Cy & Di');
});

test('requests that race or repeat make one tournament, one entrant and one set of games', async () => {
  const [organiser, ann, bo] = await people('Organiser', 'Ann', 'Bo');
  const thrice = (send) => Promise.all(range(3).map(send));
  const key = (name) => ({ 'idempotency-key': name });
  const made = await thrice(() => organiser.ok('post', '/v1/tournaments', TERMS, key('make')));
  expect((await organiser.read('/v1/tournaments?mine=true')).items).toEqual([made[0]]);
  const other = await organiser.post('/v1/tournaments', { ...TERMS, name: 'Other' }, key('make'));
  expect(refusal(other)).toBe('422 IDEMPOTENCY_KEY_REUSED');

  const cup = new Cup(organiser, made[0]);
  const statuses = (answers) => answers.map(({ status }) => status).sort();
  expect(statuses(await thrice(() => cup.tryToEnter(ann, {}, key('enter'))))).toEqual([
    201, 201, 201,
  ]);
  expect(statuses(await thrice(() => cup.tryToEnter(bo)))).toEqual([201, 409, 409]);
  const starts = await thrice(() => organiser.post(`${cup.path}/start`, {}, key('start')));
  expect([statuses(starts), await namesIn(cup)]).toEqual([
    [200, 200, 200],
    ['Ann', 'Bo'],
  ]);
  expect((await organiser.read('/v1/me/games')).items).toHaveLength(1);
});

test('an organiser who plays removes others only before the start, and is no host of the games', async () => {
  const [organiser, ...others] = await people('Organiser', 'Ann', 'Bo', 'Cy', 'Di');
  const cup = await Cup.by(organiser);
  const own = await cup.enter(organiser);
  const [ann, bo, , di] = await Promise.all(others.map((it) => cup.enter(it)));
  expect(refusal(await cup.withdraw(bo.id, others[0]))).toBe('403 FORBIDDEN');
  await cup.withdraw(di.id, organiser);
  await organiser.ok('put', `/v1/me/blocks/${others[3].id}`);
  expect(refusal(await cup.tryToEnter(others[3]))).toBe('403 FORBIDDEN');

  await cup.start();
  expect(refusal(await cup.withdraw(ann.id, organiser))).toBe('403 FORBIDDEN');
  const { gameId } = (await cup.round(1)).pairings.find((it) => !it.entrants.includes(own.id));
  const { actions } = await organiser.game({ id: gameId }, `?watch=${cup.made.watch}`);
  expect(actions.filter((it) => /end|extend|pause|substitute|Codes|essage/.test(it))).toEqual([]);
});

test('a block prevents no pairing, but silences talk, and players cannot pause', async () => {
  const [organiser, ann, bo] = await people('Organiser', 'Ann', 'Bo');
  await ann.ok('put', `/v1/me/blocks/${bo.id}`);
  const cup = await Cup.by(organiser);
  for (const player of [ann, bo]) await cup.enter(player);
  await cup.start();
  const game = { id: (await cup.round(1)).pairings[0].gameId };
  await bo.act(game, 'messages', { text: 'Hello' });
  expect((await ann.read(`/v1/games/${game.id}/messages`)).items).toEqual([]);
  expect(refusal(await ann.post(`/v1/games/${game.id}/pause`))).toBe('403 FORBIDDEN');
  expect((await organiser.act(game, 'pause')).paused).toBe(true);
});

test('an application’s watch code opens its tournament and its games to anyone, and nothing else does', async () => {
  const key = await newApplication(service);
  const cup = await Cup.by(key, { visibility: 'public' });
  const [ann] = [await key.player('ann'), await key.player('bo')];
  for (const externalIds of [undefined, ['ann', 'bo'], ['nobody']])
    expect(refusal(await cup.tryToEnter(key, { externalIds }))).toBe('400 INVALID_INPUT');
  expect(refusal(await cup.tryToEnter(ann, { externalIds: ['bo'] }))).toBe('403 FORBIDDEN');
  for (const id of ['ann', 'bo'])
    expect(await cup.enter(key, { externalIds: [id] })).toMatchObject({ externalIds: [id] });
  expect(refusal(await cup.tryToEnter(key, { externalIds: ['bo'] }))).toBe('409 ALREADY_ENTERED');
  await cup.start();

  const game = await key.game({ id: (await cup.round(1)).pairings[0].gameId });
  const watch = `?watch=${cup.made.watch}`;
  expect(refusal(await nobody.get(cup.path))).toBe('404 NOT_FOUND');
  expect(refusal(await nobody.get(`${cup.path}?watch=${game.watch}`))).toBe('404 NOT_FOUND');
  expect(refusal(await nobody.get(`/v1/games/${game.id}`))).toBe('404 NOT_FOUND');
  expect(await nobody.read(cup.path + watch)).toMatchObject({
    invite: null,
    actions: ['tournament'],
  });
  const [{ entrant }] = (await nobody.read(`${cup.path}/standings${watch}`)).items;
  expect(entrant).toMatchObject({ name: 'Name of ann', externalIds: null });
  expect((await nobody.read(`${cup.path}/rounds${watch}`)).items).toEqual(await cup.rounds());
  expect(await nobody.game(game, watch)).toMatchObject({ view: 'spectator', watch: null });

  const hidden = await Cup.by(ann);
  const idsFor = async (caller) => (await caller.read('/v1/tournaments')).items.map(({ id }) => id);
  expect(await idsFor(key)).toEqual([hidden.made.id, cup.made.id]);
  expect(await idsFor(await key.player('cy'))).toEqual([cup.made.id]);
  expect(await idsFor(nobody)).not.toContain(cup.made.id);
});

test('the stream resumes with no gap or repeat, ends with the tournament, and is the same in GraphQL', async () => {
  const cup = await Cup.started(service, 3);
  const { organiser, path, made } = cup;
  const live = await listen(nobody, `${path}/stream?watch=${made.watch}`);
  await cup.play(1);
  await cup.play(2);
  const changes = await live.end();
  const round = ['round-began', 'result', 'round-ended'];
  expect(changes.map(({ type }) => type)).toEqual([
    ...['created', 'entered', 'entered', 'entered', 'started', ...round, ...round, 'finished'],
  ]);
  expect(live.ids).toEqual(range(12).map((index) => `${index + 1}`));
  const resumed = (id) => listen(organiser, `${path}/stream`, { 'last-event-id': id });
  expect(await (await resumed('7')).end()).toEqual(changes.slice(7));
  expect((await resumed('12')).status).toBe(204);
  const id = `tournamentId: "${made.id}"`;
  const query = `subscription { tournamentEvents(${id}, after: 2) ${everything('TournamentChange')} }`;
  expect(await subscribe(organiser, query).end()).toEqual(changes.slice(2));

  for (const [field, args, rest] of [
    ['tournament', `id: "${made.id}"`, await cup.read()],
    ['tournamentRounds', id, await cup.rounds()],
    ['tournamentStandings', id, await cup.standings()],
  ]) {
    const { name } = getNamedType(schema.getQueryType().getFields()[field].type);
    const { data } = await organiser.graphql(
      `{ ${field}(${args}) ${everything(name, [`${name}.edges`])} }`,
    );
    expect(data[field].nodes ?? data[field]).toMatchObject(rest);
  }
  for (const [list, all] of [
    ['rounds', await cup.rounds()],
    ['standings', await cup.standings()],
  ]) {
    const { items, next } = await organiser.read(`${path}/${list}?limit=1`);
    expect([...items, ...(await organiser.read(`${path}/${list}?after=${next}`)).items]).toEqual(
      all,
    );
  }
});

test('a ban or a deletion withdraws the entrant, and cancels what its player had yet to start', async () => {
  const cup = await Cup.started(service, 4, { format: 'swiss' });
  const pairings = (await cup.round(1)).pairings;
  const [banned, deleted] = pairings.map(({ entrants }) => cup.captains.get(entrants[0]));
  const waiting = await Cup.by(banned, { visibility: 'public' });
  const other = await Cup.by(cup.organiser);
  await other.enter(deleted, { name: 'Private' });
  expect((await deleted.read('/v1/me/data')).entrants).toMatchObject([{}, { name: 'Private' }]);

  await operatorOf(service).ok('patch', `/v1/admin/players/${banned.id}`, { banned: true });
  await deleted.ok('delete', '/v1/me');
  expect([(await nobody.read(waiting.path)).status, await namesIn(other)]).toEqual([
    'cancelled',
    [],
  ]);
  const second = await cup.round(2);
  expect(second.pairings[0].entrants.toSorted()).toEqual(
    pairings.map((it) => it.entrants[1]).sort(),
  );

  // It needs no organiser to finish.
  await cup.organiser.ok('delete', '/v1/me');
  const seen = new Cup(cup.captains.get(second.pairings[0].entrants[0]), cup.made);
  await cup.win(second.pairings[0]);
  expect(await seen.finished()).toMatchObject({
    name: 'Tournament',
    winner: { id: second.pairings[0].entrants[0] },
  });
});
