import { GAMES, PRESETS } from 'marbled/engine';
import { LocalGame, type LocalGameOptions, type SavedGame } from 'marbled/local';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Table } from '../game/table.js';
import { Download } from '../replay/download.js';
import { useTitle } from '../shell/hooks.js';
import { currentPlayer, typedName } from '../shell/session.js';
import { keep, recall } from '../shell/storage.js';
import { Form, Risky, Select } from '../shell/widgets.js';
import { capitalised, type Level, LEVELS } from '../text/words.js';
import { OWN_SEAT } from './scene-of.js';
import { useLocalTable } from './use-local-table.js';

const SEATS = 4;
const KINDS: readonly { name: string; ruleset: LocalGameOptions['ruleset'] }[] = [
  ...GAMES.map((game) => ({ name: capitalised(game), ruleset: { game, seats: SEATS } })),
  ...PRESETS.map(({ id, name, game }) => ({ name, ruleset: { game, seats: SEATS, preset: id } })),
];

/** A game against bots that needs no network. It is saved after every move. */
export function LocalPage(): JSX.Element {
  const [game, setGame] = useState(savedGame);
  const begin = (next: LocalGame | null): void => {
    keep('local', next);
    setGame(next);
  };
  return game ? (
    <LocalTable key={game.id} game={game} onLeave={() => begin(null)} />
  ) : (
    <NewLocalGame onBegin={begin} />
  );
}

function savedGame(): LocalGame | null {
  const saved = recall<SavedGame>('local');
  try {
    return saved && LocalGame.restore(saved);
  } catch {
    return null;
  }
}

function NewLocalGame({ onBegin }: { onBegin: (game: LocalGame) => void }): JSX.Element {
  const [kind, setKind] = useState(0);
  const [level, setLevel] = useState<Level>('easy');
  useTitle('Play on this device');
  const begin = (): void =>
    onBegin(
      LocalGame.create({
        ruleset: KINDS[kind]?.ruleset ?? { game: 'tock' },
        players: [
          {
            seat: OWN_SEAT,
            name: currentPlayer()?.name ?? (typedName.value.trim().slice(0, 64) || 'Guest'),
          },
        ],
        bots: [1, 2, 3].map((seat) => ({ seat, level })),
      }),
    );
  return (
    <section class="panel narrow">
      <h1>Play on this device</h1>
      <p class="muted">
        A game against three bots that needs no network. It is kept in this browser, and is not
        among your games on the service.
      </p>
      <Form onSubmit={begin}>
        <div class="fields">
          <Select
            label="Game"
            value={kind}
            options={KINDS.map(({ name }, index) => [index, name])}
            onChange={(it) => setKind(Number(it))}
          />
          <Select
            label="Bots"
            value={level}
            options={LEVELS.map((it) => [it, capitalised(it)])}
            onChange={(it) => setLevel(it as Level)}
          />
        </div>
        <button class="primary">Begin</button>
      </Form>
    </section>
  );
}

function LocalTable({ game, onLeave }: { game: LocalGame; onLeave: () => void }): JSX.Element {
  const { scene, link } = useLocalTable(game, { hasBots: true, onMove: () => keep('local', game) });
  const isOver = scene.game.result !== null;
  const record = useMemo(() => (isOver ? game.record() : null), [game, isOver]);
  return (
    <Table scene={scene} link={link}>
      <section class="panel" aria-label="On this device">
        <p class="muted">
          {record
            ? 'To replay and review this game, download it and upload it in the lobby.'
            : 'This game is played on this device, and saved after every move.'}
        </p>
        <div class="row">
          {record ? (
            <>
              <button class="primary" onClick={onLeave}>
                Play another
              </button>
              <Download record={record} />
            </>
          ) : (
            <Risky
              label="Give this game up"
              warning="It is removed from this device."
              onConfirm={onLeave}
            />
          )}
        </div>
      </section>
    </Table>
  );
}
