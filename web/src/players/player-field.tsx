import type { Player } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useResource } from '../shell/cache.js';
import { api, usePlayer } from '../shell/session.js';
import { Alert, Field, Select } from '../shell/widgets.js';
import { DELETED, personName } from '../text/names.js';
import { say } from '../words/say.js';

const RECENT_GAMES = 30;
const BY_LINK = 'link';

interface Props {
  readonly label: string;
  /** What choosing nobody is called. */
  readonly nobody: string;
  /** A player's id, or empty. */
  readonly value: string;
  readonly onChange: (id: string) => void;
}

/** Players cannot be searched for, so it offers those of recent games, or takes a profile's link. */
export function PlayerField({ label, nobody, value, onChange }: Props): JSX.Element {
  const me = usePlayer();
  const [link, setLink] = useState<string | null>(null);
  const [linked] = useState(value);
  const known = useResource({
    key: ['acquaintances', linked],
    read: async (signal): Promise<Player[]> => {
      const games = me
        ? (await api().myGames({ limit: RECENT_GAMES }, { signal }).page()).items
        : [];
      const met = games
        .filter(({ origin }) => origin !== 'import')
        .flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? []));
      const given = linked ? [await api().player(linked, { signal })] : [];
      return [...given, ...met].filter(({ id, name }) => id !== me?.id && name !== DELETED);
    },
  });
  const names = new Map(known.value?.map((it) => [it.id, personName(it)]));
  return (
    <>
      <Select
        label={label}
        value={link === null ? value : BY_LINK}
        options={[['', nobody], ...names, [BY_LINK, say('players.someoneElse')]]}
        onChange={(id) => {
          setLink(id === BY_LINK ? '' : null);
          onChange(id === BY_LINK ? '' : id);
        }}
      />
      {link !== null && (
        <Field
          label={say('players.link')}
          value={link}
          required
          onInput={({ currentTarget: { value: typed } }) => {
            setLink(typed);
            onChange(/players\/([^/?\s]+)/.exec(typed)?.[1] ?? typed.trim());
          }}
        />
      )}
      <Alert text={known.error} retry={known.reload} />
    </>
  );
}
