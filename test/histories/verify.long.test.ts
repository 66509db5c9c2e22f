import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesetKey, RULESETS } from '../../src/engine/index.js';
import { botGame, botsAt, DUEL, register } from '../support/api.js';
import { recorded } from '../support/recorded.js';
import { scratchFolder } from '../support/databases.js';
import { marbled } from '../support/processes.js';
import { useSharedService } from '../support/service.js';

const [TOCK, DICE] = ['tock-4-2-cards', 'marbles-2-2-one-die'];
const commitmentOf = (record) => record.entries[0].events[0].commitment;
const verify = (record, ...flags) => marbled(['verify', '-', ...flags], {}, JSON.stringify(record));

test('the recorded game of each ruleset replays as it did when it was played', async () => {
  const lines = RULESETS.map((ruleset) => JSON.stringify(recorded(rulesetKey(ruleset))));
  const { code, stdout } = await marbled(['verify', '-'], {}, lines.join('\n'));
  expect([code, stdout.match(/^Record \d+: Self-consistent/gm).length]).toEqual([0, 24]);
});

test('a record is called fair only with the commitment that was seen before play', async () => {
  const record = recorded(TOCK);
  const alone = await verify(record);
  expect(alone).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Self-consistent/) });
  expect(alone.stdout).not.toMatch(/fair/i);
  expect(await verify(record, '--commitment', commitmentOf(record).toUpperCase())).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Fair/),
  });
  expect(await verify(record, '--commitment', commitmentOf(recorded(DICE)))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('(COMMITMENT_MISMATCH). Entry 1:'),
  });
});

/** Changes the last event of a type, and gives the version of its entry. */
const inLast = (type, change) => (record) => {
  const entry = record.entries.findLast(({ events }) =>
    events.some((event) => event.type === type),
  );
  change(
    entry.events.find((event) => event.type === type),
    entry,
  );
  return entry.version;
};
const another = (card) => (card === '2S' ? '3S' : '2S');

const FORGERIES = [
  [
    'a dealt card',
    TOCK,
    'EVENTS_DIFFER',
    inLast('CardsDealt', ({ cards }) => (cards[0] = another(cards[0]))),
  ],
  [
    'the order of the stack',
    TOCK,
    'EVENTS_DIFFER',
    inLast('DeckShuffled', ({ cards }) => cards.push(...cards.splice(-2).reverse())),
  ],
  [
    'a played card',
    TOCK,
    'EVENTS_DIFFER',
    inLast('CardPlayed', (event) => (event.card = another(event.card))),
  ],
  [
    'a die',
    DICE,
    'EVENTS_DIFFER',
    inLast('DiceRolled', ({ dice }) => (dice[0] = (dice[0] % 6) + 1)),
  ],
  [
    'a move',
    TOCK,
    'ILLEGAL_MOVE',
    inLast('MarbleCaptured', (_event, entry) => (entry.move = entry.move.replace(/:.*/, ':t5-t5'))),
  ],
  [
    'whose move it was',
    TOCK,
    'ILLEGAL_MOVE',
    inLast('CardDiscarded', (_event, entry) => (entry.seat = (entry.seat + 1) % 4)),
  ],
  [
    'a capture',
    TOCK,
    'EVENTS_DIFFER',
    inLast('MarbleCaptured', (event, { events }) => events.splice(events.indexOf(event), 1)),
  ],
  [
    'the seed',
    DICE,
    'COMMITMENT_MISMATCH',
    inLast('GameCreated', (event) => (event.seed = event.commitment)),
  ],
  ['the entropy', TOCK, 'EVENTS_DIFFER', inLast('GameCreated', (event) => (event.entropy += '!'))],
  [
    'the winner',
    DICE,
    'EVENTS_DIFFER',
    inLast('GameEnded', (event) => (event.winner = 1 - event.winner)),
  ],
  ['the ending', DICE, 'NOT_ENDED', ({ entries }) => entries.pop().version - 1],
  ['who sits where', TOCK, 'IMPOSSIBLE_EVENT', inLast('BotSeated', (event) => (event.seat = 1))],
];

describe('among several records', () => {
  let versions, code, verdicts;

  beforeAll(async () => {
    const records = FORGERIES.map(([, key]) => recorded(key));
    versions = FORGERIES.map(([, , , spoil], index) => spoil(records[index]));
    const lines = records.map((record) => JSON.stringify(record));
    ({ code, stdout: verdicts } = await marbled(['verify', '-'], {}, lines.join('\n')));
  });

  test.each(FORGERIES.map(([name, , reason], index) => [name, reason, index]))(
    'changing %s makes verify fail at that place',
    (_name, reason, index) => {
      const verdict = new RegExp(`^Record ${index + 1}: (Failed \\(\\w+\\)\\. Entry \\d+:)`, 'm');
      expect([code, verdict.exec(verdicts)?.[1]]).toEqual([
        1,
        `Failed (${reason}). Entry ${versions[index]}:`,
      ]);
    },
  );
});

test.each([
  ['', 'is empty'],
  ['{"format": "marbled.ga', 'not valid JSON'],
  [Buffer.from([0xc3, 0x28]), 'not UTF-8'],
])('the file %j gets one clear line', async (bytes, complaint) => {
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, bytes);
  expect(await marbled(['verify', file])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^marbled: .*${complaint}.*\n$`)),
  });
});

describe('from a URL', () => {
  const service = useSharedService();

  test('verify takes a game’s address, with a token or a watch code if it is private', async () => {
    const { host, game } = await botGame(service, { ruleset: DUEL });
    const url = `${service.url}/v1/games/${game.id}`;
    expect((await marbled(['verify', url])).stderr).toContain('answered 404');
    expect((await marbled(['verify', url], { MARBLED_TOKEN: host.token })).code).toBe(0);
    expect(
      (
        await marbled([
          'verify',
          `${url}/export?watch=${game.watch}`,
          '--commitment',
          game.commitment,
        ])
      ).stdout,
    ).toMatch(/^Fair/);
  });

  test('a game whose host chose the seed is never called fair', async () => {
    const host = await register(service);
    const game = await host.act(
      await host.create({ ruleset: DUEL, seed: 'known', bots: botsAt([1]) }),
      'resign',
    );
    const { stdout } = await marbled([
      'verify',
      `${service.url}/v1/games/${game.id}?watch=${game.watch}`,
      '--commitment',
      game.commitment,
    ]);
    expect(stdout).toMatch(/^Self-consistent.*The host chose the seed/s);
  });
});

describe('replay', () => {
  const replay = (record, ...flags) =>
    marbled(['replay', '-', ...flags], {}, JSON.stringify(record));

  test('prints a board for every version, or for one', async () => {
    const record = recorded(DICE);
    const count = record.entries.length;
    expect((await replay(record)).stdout.match(/^Version \d+/gm)).toHaveLength(count);
    expect((await replay(record, '--at', '9')).stdout.match(/^Version.*/gm)).toEqual([
      `Version 9 of ${count}: ${record.entries[8].move}`,
    ]);
  });

  test('shows only the cards of the chosen seat', async () => {
    const record = recorded('marbles-2-2-cards');
    const [dealt] = record.entries[0].events.filter(
      ({ type, seat }) => type === 'CardsDealt' && seat === 1,
    );
    const shows = async (view) =>
      (await replay(record, '--at', '1', '--view', view)).stdout.includes(dealt.cards[0]);
    expect([await shows('0'), await shows('1'), await shows('all')]).toEqual([false, true, true]);
  });

  test('keeps a name from driving the terminal', async () => {
    const record = recorded(DICE);
    const [{ id }] = record.players;
    const { events } = record.entries[0];
    events[1] = { type: 'PlayerJoined', seat: 0, playerId: id, entropy: null };
    record.players[0].name = 'Evil\x1b]0;title\x07\x1b[2J';
    const { stdout } = await replay(record, '--at', '1');
    expect(stdout).toContain('Evil');
    expect([...stdout].filter((letter) => letter < ' ' && letter !== '\n')).toEqual([]);
  });
});
