import type { JSX } from 'preact';
import { useLoad, useTitle } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { api } from '../shell/session.js';
import { Pending } from '../shell/widgets.js';
import { placeIn } from './place.js';
import { Replay } from './replay.js';

export function ReplayPage({ id, query }: { id: string; query: URLSearchParams }): JSX.Element {
  const watch = query.get('watch') ?? undefined;
  const { value, error } = useLoad(
    async (signal) => {
      const [ended, book] = await Promise.all([
        api().game(id, { watch }, { signal }),
        api().gameRules(id, { watch }, { signal }),
      ]);
      if (ended.result && ended.startedAt) return { ended, book };
      location.replace(linkTo('games', id, watch));
      return null;
    },
    [id, watch],
  );
  useTitle('Replay');
  if (!value) return <Pending error={error} />;
  // With its code in it, the address of a private game opens for whoever it is sent to.
  const code = value.ended.visibility === 'private' ? (value.ended.watch ?? watch) : watch;
  return <Replay {...value} watch={code} start={placeIn(query, value.ended)} />;
}
