import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { AccountPage } from '../account/account-page.js';
import { PrivateService, useIsShutOut } from '../account/private-service.js';
import { ArrivalPage } from '../account/provider.js';
import { GamePage } from '../game/game-page.js';
import icon from '../icon.svg';
import { HomePage } from '../lobby/home-page.js';
import { JoinPage } from '../lobby/join-page.js';
import { NewGamePage } from '../lobby/new-game-page.js';
import { LeadersPage } from '../players/leaders-page.js';
import { ProfilePage } from '../players/profile-page.js';
import { MatchNotice } from '../queue/match-notice.js';
import { QueuePage } from '../queue/queue-page.js';
import { type Queue, useQueue } from '../queue/use-queue.js';
import { ReplayPage } from '../replay/replay-page.js';
import { RulesPage } from '../rules/rules-page.js';
import { PRODUCT } from '../text/names.js';
import { TournamentsPage } from '../tournaments/list-page.js';
import { NewTournamentPage } from '../tournaments/new-page.js';
import { TournamentPage } from '../tournaments/tournament-page.js';
import { say } from '../words/say.js';
import { useResource } from './cache.js';
import { LanguageSwitch } from './language-switch.js';
import { language } from './language.js';
import { accountLink, type Route, useRoute } from './routes.js';
import { usePlayer } from './session.js';
import { useShared } from './shared.js';
import { Alert, Pending } from './widgets.js';

export function App(): JSX.Element {
  const [route, player, spoken] = [useRoute(), usePlayer(), useShared(language)];
  const [lacksWords, setLacksWords] = useState(false);
  const main = useRef<HTMLElement>(null);
  const place = `${route.page}/${route.id}`;
  const queue = useQueue(route.page === 'queue');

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
          <span>{PRODUCT}</span>
        </a>
        <nav aria-label={say('shell.site')}>
          <a href="#/">{say('shell.games')}</a>
          <a href="#/new">{say('shell.newTable')}</a>
          {/* A page may have noted more in the address since this was drawn. */}
          <a
            class="who"
            dir="auto"
            href={accountLink()}
            onClick={({ currentTarget }) => (currentTarget.href = accountLink())}
          >
            {player?.name ?? say('shell.signIn')}
          </a>
          <LanguageSwitch onDone={setLacksWords} />
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {lacksWords && <Alert text={say('shell.language.notLoaded')} />}
        <Page key={`${spoken} ${place}`} {...route} queue={queue} />
        <MatchNotice queue={queue} isAwaited={route.page === 'queue'} />
      </main>
    </>
  );
}

function Page({ page, id, query, visit, queue }: Route & { queue: Queue }): JSX.Element {
  const watch = query.get('watch') ?? undefined;
  if (useIsShutOut({ page, query })) return <PrivateService />;
  switch (page) {
    case '':
      return <HomePage tickets={queue.waiting.length} />;
    case 'new':
      return <NewGamePage key={visit} query={query} />;
    case 'rules':
      return <RulesPage key={visit} query={query} />;
    case 'queue':
      return <QueuePage key={visit} query={query} queue={queue} />;
    case 'leaders':
      return <LeadersPage key={visit} query={query} />;
    case 'tournaments':
      if (id === '') return <TournamentsPage />;
      if (id === 'new') return <NewTournamentPage key={visit} query={query} />;
      return <TournamentPage id={id} codes={{ watch, invite: query.get('invite') ?? undefined }} />;
    case 'players':
      return <ProfilePage id={id} />;
    case 'join':
      return <JoinPage code={id} />;
    case 'games':
      return <GamePage id={id} watch={watch} />;
    case 'replay':
      return <ReplayPage key={visit} id={id} query={query} />;
    case 'local':
    case 'course':
      return <OnDevice page={page} id={id} />;
    case 'account':
      return <AccountPage then={query.get('then') ?? '#/'} />;
    case 'signing-in':
      return <ArrivalPage />;
    default:
      return <Pending error={say('shell.noSuchPage')} />;
  }
}

/** These pages bring the engine with them, which no other page has to load. */
function OnDevice({ page, id }: { page: 'local' | 'course'; id: string }): JSX.Element {
  const { value: pages, error } = useResource({
    key: ['pages', 'on device'],
    read: async () => ({ ...(await import('../local/pages.js')) }),
    staleTime: 'static',
  });
  if (!pages) return <Pending error={error && say('shell.pageNotLoaded')} />;
  return page === 'local' ? <pages.LocalPage /> : <pages.CoursePage name={id} />;
}
