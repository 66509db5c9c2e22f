import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useEffectEvent } from '../shell/hooks.js';
import { go, linkTo } from '../shell/routes.js';
import { say } from '../words/say.js';
import type { Queue } from './use-queue.js';

/** Takes one who waits on the queue's page to their game. Anywhere else, it only offers to. */
export function MatchNotice({
  queue,
  isAwaited,
}: {
  queue: Queue;
  isAwaited: boolean;
}): JSX.Element | null {
  const { settled } = queue;
  const dismiss = useEffectEvent(queue.dismiss);
  const link = settled?.gameId ? linkTo('games', settled.gameId) : null;
  const isTakenThere = link !== null && (isAwaited || location.hash === link);
  useEffect(() => {
    if (!isTakenThere) return;
    go(link);
    dismiss();
  }, [link, isTakenThere]);
  if (!settled || isTakenThere) return null;
  return (
    <div class="panel match-notice" role="status">
      {say(link ? 'queue.begun' : 'queue.lapsed')}
      <div class="row">
        {link && (
          <a class="button primary" href={link}>
            {say('queue.toGame')}
          </a>
        )}
        <button onClick={queue.dismiss}>{say('queue.dismiss')}</button>
      </div>
    </div>
  );
}
