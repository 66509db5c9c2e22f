import { refusal, register } from '../support/api.js';
import { useService } from '../support/service.js';

const service = useService();
const WIDE = {
  ruleset: { game: 'tock', seats: 6, teams: 2, preset: 'dog' },
  position: {
    turn: 0,
    hand: ['X1', 'X2', '7H', '2H'],
    marbles: [
      ['h0.1', 'h0.2', 'h0.3', 'h0.4'],
      Array(4).fill('b1'),
      ['t3', 't13', 't23', 't43'],
      Array(4).fill('b3'),
      ['t53', 't70', 't80', 't88'],
      Array(4).fill('b5'),
    ],
  },
};
// Refusing it takes the whole list, and the answer is short.
const WRONG_MOVE = { ...WIDE, move: '2H:t3-t9' };

test('a position with thousands of moves has all of them listed', async () => {
  const player = await register(service);
  const { legalMoves } = await player.ok('post', '/v1/analysis', WIDE);
  expect(legalMoves.length).toBeGreaterThan(3000);
});

test('one who asks for long lists in bulk is held to 32, and another’s goes before most of them', async () => {
  const [greedy, other] = await Promise.all([register(service), register(service)]);
  const answered = [];
  const ask = async (player) => {
    const answer = refusal(await player.post('/v1/analysis', WRONG_MOVE));
    answered.push(player === other ? 'other' : answer);
    return answer;
  };
  const bulk = Array.from({ length: 60 }, () => ask(greedy));
  await Promise.any(bulk.map(async (it) => (await it) === '503 UNAVAILABLE' || Promise.reject()));
  expect(await ask(other)).toBe('422 ILLEGAL_MOVE');
  expect(answered.filter((it) => it === '422 ILLEGAL_MOVE').length).toBeLessThan(20);

  await Promise.all([service.restart(), Promise.allSettled(bulk)]);
});
