import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { AccountPage } from '../account/account-page.js';
import { GamePage } from '../game/game-page.js';
import icon from '../icon.svg';
import { HomePage } from '../lobby/home-page.js';
import { JoinPage } from '../lobby/join-page.js';
import { NewGamePage } from '../lobby/new-game-page.js';
import { ReplayPage } from '../replay/replay-page.js';
import { accountLink, type Route, useRoute } from './routes.js';
import { refreshPlayer, usePlayer } from './session.js';
import { Pending } from './widgets.js';

export function App(): JSX.Element {
  const [route, player] = [useRoute(), usePlayer()];
  const main = useRef<HTMLElement>(null);
  const place = `${route.page}/${route.id}`;
  useEffect(() => void refreshPlayer(), []);
  // A change of hash loads no page, so the browser moves neither the focus nor the scroll.
  useEffect(() => {
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src={icon} alt="" width="24" height="24" />
          Marbled
        </a>
        <nav aria-label="Site">
          <a href="#/">Games</a>
          <a href="#/new">New table</a>
          <a class="who" href={accountLink()}>
            {player?.name ?? 'Sign in'}
          </a>
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Page key={place} {...route} />
      </main>
    </>
  );
}

function Page({ page, id, query }: Route): JSX.Element {
  const watch = query.get('watch') ?? undefined;
  switch (page) {
    case '':
      return <HomePage />;
    case 'new':
      return <NewGamePage />;
    case 'join':
      return <JoinPage code={id} />;
    case 'games':
      return <GamePage id={id} watch={watch} />;
    case 'replay':
      return <ReplayPage id={id} watch={watch} />;
    case 'account':
      return <AccountPage then={query.get('then') ?? '#/'} />;
    default:
      return <Pending error="There is no such page." />;
  }
}
