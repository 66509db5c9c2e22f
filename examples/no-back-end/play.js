// A static page that signs its user in as an application's player, and plays against a bot. It holds no key.
import { idTokenFrom } from './id-token.js';
import settings from './settings.js';

const [title, board, choices] = ['h1', 'img', 'p'].map((it) => document.querySelector(it));
addEventListener('unhandledrejection', ({ reason }) => (title.textContent = reason.message));

let token;

async function call(path, body) {
  const response = await fetch(`${settings.marbledUrl}/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

function choiceAmong(moves) {
  return new Promise((choose) => {
    const buttonOf = ({ text, move }) =>
      Object.assign(document.createElement('button'), {
        textContent: text,
        onclick: () => choose(move),
      });
    choices.replaceChildren(...moves.map(buttonOf));
  }).finally(() => choices.replaceChildren());
}

async function play() {
  const idToken = await idTokenFrom(settings);
  const me = await call('/tokens', { idToken, applicationId: settings.applicationId });
  token = me.token;

  const ruleset = { game: 'marbles', seats: 2 };
  const { id, watch } = await call('/games', { ruleset, bots: [{ seat: 1, level: 'easy' }] });
  title.textContent = `${me.name} against a bot`;
  for (;;) {
    const { version, legalMoves, result } = await call(`/games/${id}?text=true`);
    board.src = `${settings.marbledUrl}/v1/games/${id}/board.svg?watch=${watch}&at=${version}`;
    board.hidden = false;
    if (result) return (title.textContent = result.winner === 0 ? 'You won' : 'The bot won');
    if (legalMoves.length === 0) await new Promise((later) => setTimeout(later, 100));
    else await call(`/games/${id}/moves`, { move: await choiceAmong(legalMoves), version });
  }
}

play();
