import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../shell/cache.js';
import { useTitle } from '../shell/hooks.js';
import { firstPages } from '../shell/resources.js';
import { linkTo } from '../shell/routes.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { dotted } from '../text/joining.js';
import { rulesetName } from '../text/names.js';
import { say } from '../words/say.js';
import { formatName, progressText } from './names.js';

const PAGE_SIZE = 10;

export function TournamentsPage(): JSX.Element {
  const player = usePlayer();
  useTitle(say('tournaments.title'));
  return (
    <div class="tournament">
      <header class="row">
        <h1>{say('tournaments.title')}</h1>
        <a class="button primary" href="#/tournaments/new">
          {say('tournaments.new')}
        </a>
      </header>
      {player && <List title={say('tournaments.yours')} query={{ mine: true }} />}
      <List title={say('tournaments.open')} query={{ status: 'waiting' }} />
      <List title={say('tournaments.running')} query={{ status: 'playing' }} />
    </div>
  );
}

interface ListProps {
  readonly title: string;
  readonly query: { readonly mine?: boolean; readonly status?: 'waiting' | 'playing' };
}

function List({ title, query }: ListProps): JSX.Element {
  const [pages, setPages] = useState(1);
  const { value, error, reload } = useResource({
    key: ['tournaments', 'lists', query, pages],
    keepsLast: true,
    read: (signal) =>
      firstPages(api().tournaments({ ...query, limit: PAGE_SIZE }, { signal }), pages),
  });
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {value?.items.length === 0 && <p class="muted">{say('tournaments.none')}</p>}
      <ul class="games">
        {value?.items.map((it) => (
          <li key={it.id}>
            <a href={linkTo('tournaments', it.id)}>
              <span class="about">
                <strong>
                  <bdi>{it.name}</bdi>
                </strong>
                <small>{dotted(formatName(it.format), rulesetName(it.ruleset))}</small>
              </span>
              <small class="state">
                {it.offers.length > 0 && !it.you ? say('tournaments.asked') : progressText(it)}
              </small>
            </a>
          </li>
        ))}
      </ul>
      {value?.hasMore && (
        <button class="quiet" onClick={() => setPages(pages + 1)}>
          {say('shell.showMore')}
        </button>
      )}
      <Alert text={error} retry={reload} />
    </section>
  );
}
