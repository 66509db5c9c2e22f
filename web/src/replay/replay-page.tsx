import { isApiError } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NoGame } from '../game/no-game.js';
import { useResource } from '../shell/cache.js';
import { useTitle } from '../shell/hooks.js';
import { bookOfGame, gameNow } from '../shell/resources.js';
import { linkTo } from '../shell/routes.js';
import { Pending } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { placeIn } from './place.js';
import { Replay } from './replay.js';

export function ReplayPage({ id, query }: { id: string; query: URLSearchParams }): JSX.Element {
  const watch = query.get('watch') ?? undefined;
  const { value: ended, error, fault } = useResource(gameNow(id, watch));
  const book = useResource(bookOfGame(id, { watch }));
  const isUnplayed = ended !== undefined && !(ended.result && ended.startedAt);
  useEffect(() => {
    if (isUnplayed) location.replace(linkTo('games', id, watch));
  }, [isUnplayed, id, watch]);
  useTitle(say('replay.title'));
  if (isApiError(fault, 'NOT_FOUND', 'UNAUTHENTICATED')) return <NoGame id={id} />;
  if (!ended || !book.value || isUnplayed) return <Pending error={error ?? book.error} />;
  // With its code in it, the address of a private game opens for whoever it is sent to.
  const code = ended.visibility === 'private' ? (ended.watch ?? watch) : watch;
  return <Replay ended={ended} book={book.value} watch={code} start={placeIn(query, ended)} />;
}
