import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Face } from '../pieces/faces.js';
import { Upload } from '../replay/upload.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { api, asPlayer, usePlayer } from '../shell/session.js';
import { noteSighting } from '../shell/sightings.js';
import { useNews } from '../shell/use-news.js';
import { Alert } from '../shell/widgets.js';
import { capitalised, counted } from '../text/words.js';
import { GameList, PAGE_SIZE as limit } from './game-list.js';
import { NameField } from './name-field.js';
import { SignedOutNote } from './signed-out-note.js';

const OFFERS = [
  {
    game: 'tock',
    tokens: ['7C', 'JH', 'AS'],
    about: 'Cards and partners. Split a seven, swap with a Jack, and bring your team home.',
  },
  {
    game: 'marbles',
    tokens: ['d6', 'd1'],
    about: 'Dice and daring. Race round the board, or risk the short cut through the centre.',
  },
] as const;

/** `tickets` is how many games the player waits for in the queue. */
export function HomePage({ tickets }: { tickets: number }): JSX.Element {
  const player = usePlayer();
  const { error, run } = useAction();

  // Someone who has played before comes for their turns, so the lists go first.
  const [isBack] = useState(player !== null);
  useNews();
  useTitle('Tock and Marbles');

  const playBots = async (game: 'tock' | 'marbles'): Promise<void> => {
    const bots = [1, 2, 3].map((seat) => ({ seat, level: 'easy' as const }));
    const made = await (
      await asPlayer()
    ).createGame({ ruleset: { game, seats: 4 }, bots, hints: true });
    noteSighting(made);
    go(linkTo('games', made.id));
  };

  const lists = (
    <div class="columns">
      {player && (
        <GameList
          title="Your games"
          empty="You have no games yet."
          name="mine"
          urgent={waitingForMe}
          list={(signal) => api().myGames({ limit }, { signal })}
        />
      )}
      <GameList
        title="Open tables"
        empty="Nobody is waiting for players just now."
        name="open"
        list={(signal) => api().games({ limit, status: 'waiting', rules: 'any' }, { signal })}
      />
    </div>
  );

  return (
    <div class="home">
      <section class="hero">
        <h1>Four marbles, one way home.</h1>
        <p class="muted">Play now against bots, or with friends over an evening or a month.</p>
        <NameField />
        <SignedOutNote />
      </section>
      {isBack && lists}
      <div class="columns">
        {OFFERS.map(({ game, tokens, about }) => (
          <section key={game} class="panel offer">
            <div class="fan">
              {tokens.map((token) => (
                <Face key={token} token={token} />
              ))}
            </div>
            <div class="stack">
              <h2>{capitalised(game)}</h2>
              <p class="muted">{about}</p>
              <button class="primary" onClick={() => run(() => playBots(game))}>
                Play {capitalised(game)} against bots
              </button>
            </div>
          </section>
        ))}
      </div>
      <Alert text={error} />
      <div class="row centred">
        <a class="button" href="#/new">
          Set up a table with friends
        </a>
        <a class="button" href="#/queue">
          {tickets > 0 ? `Waiting for ${counted(tickets, 'game')} in the queue` : 'Find opponents'}
        </a>
        <a class="button" href="#/course">
          Learn the cards
        </a>
        <a class="button" href="#/local">
          Play offline
        </a>
        <Upload />
      </div>
      {!isBack && lists}
      <footer class="muted">
        <p>
          <a href="#/rules">House rules</a> · <a href="#/leaders">Leaderboards</a>
        </p>
        <p>
          Build your own client: <a href="docs">REST</a> · <a href="graphql">GraphQL</a>
        </p>
      </footer>
    </div>
  );
}

async function waitingForMe(signal: AbortSignal): Promise<Game[]> {
  const wanted = [{ turn: 'mine' }, { role: 'invited', status: 'waiting' }] as const;
  return (await Promise.all(wanted.map((query) => api().myGames(query, { signal }).all()))).flat();
}
