import type { Game } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAction, useEffectEvent } from '../../shell/hooks.js';
import { linkTo } from '../../shell/routes.js';
import { api, usePlayer } from '../../shell/session.js';
import { Alert } from '../../shell/widgets.js';
import { personName } from '../../text/names.js';
import { moment } from '../../text/times.js';
import { say } from '../../words/say.js';
import { Blocking } from './blocking.js';
import { type Message, othersAt, type Talk } from './use-talk.js';

const LONGEST_MESSAGE = 500;

export function TalkPanel({ game, talk }: { game: Game; talk: Talk }): JSX.Element {
  const playerId = usePlayer()?.id ?? '';
  const { error, busy, run } = useAction();
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const isInSight = useSight(log, isOpen);
  const { messages, unread } = talk;
  const markRead = useEffectEvent(talk.markRead);
  useEffect(() => {
    if (isInSight && unread > 0) markRead();
  }, [isInSight, unread]);

  const send = async (): Promise<void> => {
    talk.take(await api().sendMessage(game.id, { text }));
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  };
  const remove = async (message: Message): Promise<void> => {
    await api().deleteMessage(game.id, message.number);
    talk.take({ ...message, text: null, removes: message.number });
  };
  return (
    <section class="panel menu talk" aria-label={say('game.talk')}>
      <details id="talk" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {say('game.talk')}{' '}
          {unread > 0 && <span class="tag">{say('game.talk.unread', { count: unread })}</span>}
        </summary>
        <div class="stack">
          <div
            ref={log}
            class="scroll"
            role="log"
            aria-label={say('game.talk.messages')}
            tabIndex={0}
          >
            <div>
              {messages.length === 0 && <p class="muted">{say('game.talk.empty')}</p>}
              {messages.map((message) => (
                <div key={message.number} class="message">
                  <p class="muted">
                    <a href={linkTo('players', message.author.id)}>
                      <bdi>{personName(message.author)}</bdi>
                    </a>
                    <time dateTime={message.sentAt}>{moment(message.sentAt)}</time>
                    {(message.author.id === playerId ||
                      (game.host.id === playerId && !game.hostless)) && (
                      <button class="quiet small" onClick={() => run(() => remove(message))}>
                        {say('shell.remove')}
                      </button>
                    )}
                  </p>
                  <p dir="auto">{message.text}</p>
                </div>
              ))}
            </div>
          </div>
          <form
            class="share"
            onSubmit={(event) => {
              event.preventDefault();
              if (text.trim()) run(send);
            }}
          >
            <label class="field">
              <span class="unseen">{say('game.talk.yours')}</span>
              <input
                value={text}
                maxLength={LONGEST_MESSAGE}
                placeholder={say('game.talk.placeholder')}
                autocomplete="off"
                onInput={({ currentTarget }) => setText(currentTarget.value)}
              />
            </label>
            <button aria-disabled={busy}>{say('game.talk.send')}</button>
          </form>
          <Alert text={error} />
          <Alert text={talk.error} retry={talk.reload} />
        </div>
      </details>
      <Blocking people={othersAt(game, playerId)} onChange={talk.reload} />
    </section>
  );
}

/** Lies on the board, where a phone has it in sight, and leads to the talk. */
export function UnreadButton({ talk: { unread } }: { talk: Talk }): JSX.Element | null {
  const open = (): void => {
    const details = document.querySelector('#talk');
    details?.setAttribute('open', '');
    details?.scrollIntoView({ block: 'nearest' });
  };
  return unread === 0 ? null : (
    <button
      class="primary unread"
      aria-label={say('game.talk.count', { count: unread })}
      onClick={open}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M3 1h10q3 0 3 3v5q0 3-3 3H8l-4 4v-4H3q-3 0-3-3V4q0-3 3-3z" />
      </svg>
      {unread}
    </button>
  );
}

/** Whether the reader can see it now. */
function useSight(element: { current: Element | null }, isShown: boolean): boolean {
  const [isOnScreen, setOnScreen] = useState(false);
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => setOnScreen((seen.at(-1)?.intersectionRatio ?? 0) >= 0.75),
      { threshold: 0.75 },
    );
    if (element.current) observer.observe(element.current);
    const note = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', note);
    };
  }, [element]);
  return isShown && isOnScreen && !isHidden;
}
