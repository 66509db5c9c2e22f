import { skipToken, useQuery } from '@tanstack/preact-query';
import type { Game, Schemas } from 'marbled/client';
import { useEffect, useState } from 'preact/hooks';
import { cache, keyOf } from '../../shell/cache.js';
import { reported } from '../../shell/failures.js';
import { may } from '../../shell/rights.js';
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
  const hasCompany = game.status === 'waiting' || othersAt(game, playerId).length > 0;
  const isOn = may(game, 'sendMessage') && hasCompany;
  const { id } = game;
  const [error, setError] = useState<string | null>(null);
  const [readThrough, setReadThrough] = useState(0);
  const [round, setRound] = useState(0);
  // The stream tells all from the first message, so there is nothing else to read.
  const { data: messages = [] } = useQuery<readonly Message[]>({
    queryKey: keyOf(['talk', id]),
    queryFn: skipToken,
  });

  useEffect(() => {
    if (!isOn) return undefined;
    cache.setQueryData(keyOf(['talk', id]), []);
    setError(null);
    const stop = new AbortController();
    follow(id, stop.signal).catch((fault) => setError(reported(fault)));
    return () => stop.abort();
  }, [id, isOn, playerId, round]);

  if (!isOn) return null;
  const shown = messages.filter(({ text }) => text !== null);
  const through = shown.at(-1)?.number ?? 0;
  return {
    messages: shown,
    unread: shown.filter((it) => it.unread && it.number > readThrough).length,
    error,
    take: (news) => take(id, news),
    markRead(): void {
      setReadThrough(through);
      // If this is lost, the worst is that they count as unread once more.
      api().markMessagesRead(game.id, { through }).catch(reported);
    },
    reload: () => setRound((count) => count + 1),
  };
}

function take(gameId: string, news: Message): void {
  cache.setQueryData<readonly Message[]>(keyOf(['talk', gameId]), (old = []) => merged(old, news));
}

/** A removed message keeps its place with no text, so that a late copy cannot bring it back. */
function merged(messages: readonly Message[], news: Message): readonly Message[] {
  const number = news.removes ?? news.number;
  const others = messages.filter((it) => it.number !== number);
  if (news.removes === null && others.length < messages.length) return messages;
  return [...others, { ...news, number }].sort((a, b) => a.number - b.number);
}

function follow(id: string, until: AbortSignal): Promise<void> {
  // A list has no removals, so the stream must go over what was only polled.
  let [streamed, polled] = [0, 0];
  const stream = async (signal: AbortSignal): Promise<void> => {
    for await (const news of api().messageEvents(id, { after: streamed }, { signal })) {
      streamed = news.number;
      take(id, news);
    }
  };
  const poll = async (signal: AbortSignal): Promise<boolean> => {
    const after = Math.max(streamed, polled);
    for await (const message of api().messages(id, { after }, { signal })) {
      polled = message.number;
      take(id, message);
    }
    return polled > after;
  };
  return keepUp({ stream, poll }, until);
}
