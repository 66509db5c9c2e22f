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
import { gameName } from '../text/names.js';
import { say } from '../words/say.js';
import { GameList, PAGE_SIZE as limit } from './game-list.js';
import { NameField } from './name-field.js';
import { SignedOutNote } from './signed-out-note.js';

const OFFERS = [
  { game: 'tock', tokens: ['7C', 'JH', 'AS'] },
  { game: 'marbles', tokens: ['d6', 'd1'] },
] as const;
const EXPLORERS = [
  ['docs', 'REST'],
  ['graphql', 'GraphQL'],
];

/** `tickets` is how many games the player waits for in the queue. */
export function HomePage({ tickets }: { tickets: number }): JSX.Element {
  const player = usePlayer();
  const { error, run } = useAction();

  // Someone who has played before comes for their turns, so the lists go first.
  const [isBack] = useState(player !== null);
  useNews();
  useTitle(say('lobby.title'));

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
          title={say('lobby.yourGames')}
          empty={say('lobby.yourGames.none')}
          name="mine"
          urgent={waitingForMe}
          list={(signal) => api().myGames({ limit }, { signal })}
        />
      )}
      <GameList
        title={say('lobby.openTables')}
        empty={say('lobby.openTables.none')}
        name="open"
        list={(signal) => api().games({ limit, status: 'waiting', rules: 'any' }, { signal })}
      />
    </div>
  );

  return (
    <div class="home">
      <section class="hero">
        <h1>{say('lobby.motto')}</h1>
        <p class="muted">{say('lobby.about')}</p>
        <NameField />
        <SignedOutNote />
      </section>
      {isBack && lists}
      <div class="columns">
        {OFFERS.map(({ game, tokens }) => (
          <section key={game} class="panel offer">
            <div class="fan">
              {tokens.map((token) => (
                <Face key={token} token={token} />
              ))}
            </div>
            <div class="stack">
              <h2>{gameName(game)}</h2>
              <p class="muted">{say(`lobby.about.${game}`)}</p>
              <button class="primary" onClick={() => run(() => playBots(game))}>
                {say('lobby.playBots', { game: gameName(game) })}
              </button>
            </div>
          </section>
        ))}
      </div>
      <Alert text={error} />
      <div class="row centred">
        <a class="button" href="#/new">
          {say('lobby.withFriends')}
        </a>
        <a class="button" href="#/queue">
          {tickets > 0 ? say('lobby.inQueue', { count: tickets }) : say('shell.findOpponents')}
        </a>
        <a class="button" href="#/tournaments">
          {say('tournaments.title')}
        </a>
        <a class="button" href="#/course">
          {say('lobby.course')}
        </a>
        <a class="button" href="#/local">
          {say('lobby.offline')}
        </a>
        <Upload />
      </div>
      {!isBack && lists}
      <footer class="muted">
        <p>
          <a href="#/rules">{say('shell.houseRules')}</a> ·{' '}
          <a href="#/leaders">{say('shell.leaderboards')}</a>
        </p>
        <p>
          {say('lobby.ownClient')}{' '}
          {EXPLORERS.map(([path, name], index) => [
            index > 0 && ' · ',
            <a key={path} href={path}>
              {name}
            </a>,
          ])}
        </p>
      </footer>
    </div>
  );
}

async function waitingForMe(signal: AbortSignal): Promise<Game[]> {
  const wanted = [{ turn: 'mine' }, { role: 'invited' }] as const;
  return (await Promise.all(wanted.map((query) => api().myGames(query, { signal }).all()))).flat();
}
