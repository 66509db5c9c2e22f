import type { Game, Schemas } from 'marbled/client';
import { useEffect, useState } from 'preact/hooks';
import { reported } from '../../shell/failures.js';
import { api, usePlayer } from '../../shell/session.js';
import { keepUp } from '../../shell/tabs.js';

export type Message = Schemas['Message'];

export interface Talk {
  readonly messages: readonly Message[];
  readonly unread: number;
  readonly error: string | null;
  /** Takes a message or a removal, which may come twice: as an answer, and on the stream. */
  readonly take: (news: Message) => void;
  readonly markRead: () => void;
  /** Reads it all again, as when a block has changed who is heard. */
  readonly reload: () => void;
}

/** The people at a table besides one. */
export function othersAt({ host, seats }: Game, playerId: string): Game['host'][] {
  const people = [host, ...seats.flatMap(({ player }) => player ?? [])];
  return people.filter(
    ({ id }, index) => id !== playerId && people.findIndex((it) => it.id === id) === index,
  );
}

/** Null for one who has no say at this table, or nobody to say it to. */
export function useTalk(game: Game): Talk | null {
  const playerId = usePlayer()?.id ?? '';
  const isMember = game.host.id === playerId || game.you !== null;
  const hasCompany = game.status === 'waiting' || othersAt(game, playerId).length > 0;
  const isOn = isMember && hasCompany && game.origin !== 'import';
  const [messages, setMessages] = useState<readonly Message[]>([]);
  const [error, setError] = useState<string | null>(null);
  const [readThrough, setReadThrough] = useState(0);
  const [round, setRound] = useState(0);
  const take = (news: Message): void => setMessages((old) => merged(old, news));

  useEffect(() => {
    setMessages([]);
    setError(null);
    const stop = new AbortController();
    if (isOn) follow(game.id, take, stop.signal).catch((fault) => setError(reported(fault)));
    return () => stop.abort();
  }, [isOn, playerId, round]);

  if (!isOn) return null;
  const shown = messages.filter(({ text }) => text !== null);
  const through = shown.at(-1)?.number ?? 0;
  return {
    messages: shown,
    unread: shown.filter((it) => it.unread && it.number > readThrough).length,
    error,
    take,
    markRead(): void {
      setReadThrough(through);
      // If this is lost, the worst is that they count as unread once more.
      api().markMessagesRead(game.id, { through }).catch(reported);
    },
    reload: () => setRound((count) => count + 1),
  };
}

/** A removed message keeps its place with no text, so that a late copy cannot bring it back. */
function merged(messages: readonly Message[], news: Message): readonly Message[] {
  const number = news.removes ?? news.number;
  const others = messages.filter((it) => it.number !== number);
  if (news.removes === null && others.length < messages.length) return messages;
  return [...others, { ...news, number }].sort((a, b) => a.number - b.number);
}

function follow(id: string, take: Talk['take'], until: AbortSignal): Promise<void> {
  // A list has no removals, so the stream must go over what was only polled.
  let [streamed, polled] = [0, 0];
  const stream = async (signal: AbortSignal): Promise<void> => {
    for await (const news of api().messageEvents(id, { after: streamed }, { signal })) {
      streamed = news.number;
      take(news);
    }
  };
  const poll = async (signal: AbortSignal): Promise<void> => {
    const after = Math.max(streamed, polled);
    for await (const message of api().messages(id, { after }, { signal })) {
      polled = message.number;
      take(message);
    }
  };
  return keepUp({ stream, poll }, until);
}
