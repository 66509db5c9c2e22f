import { GAMES, PRESETS } from 'marbled/engine';
import { LocalGame, type LocalGameOptions, type SavedGame } from 'marbled/local';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Table } from '../game/table.js';
import { Download } from '../replay/download.js';
import { useTitle } from '../shell/hooks.js';
import { ownName } from '../shell/session.js';
import { keep, recall } from '../shell/storage.js';
import { Form, Risky, Select } from '../shell/widgets.js';
import { gameName, type Level, levelChoices } from '../text/names.js';
import { say } from '../words/say.js';
import { OWN_SEAT } from './scene-of.js';
import { useLocalTable } from './use-local-table.js';

const SEATS = 4;
const KINDS: readonly { id: string; name?: string; ruleset: LocalGameOptions['ruleset'] }[] = [
  ...GAMES.map((game) => ({ id: game, ruleset: { game, seats: SEATS } })),
  ...PRESETS.map(({ id, name, game }) => ({
    id,
    name,
    ruleset: { game, seats: SEATS, preset: id },
  })),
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
  useTitle(say('local.title'));
  const begin = (): void =>
    onBegin(
      LocalGame.create({
        ruleset: KINDS[kind]?.ruleset ?? { game: 'tock' },
        players: [{ seat: OWN_SEAT, name: ownName() }],
        bots: [1, 2, 3].map((seat) => ({ seat, level })),
      }),
    );
  return (
    <section class="panel narrow">
      <h1>{say('local.title')}</h1>
      <p class="muted">{say('local.about')}</p>
      <Form onSubmit={begin}>
        <div class="fields">
          <Select
            label={say('shell.game')}
            value={kind}
            options={KINDS.map(({ id, name }, index) => [index, gameName(id, name)])}
            onChange={(it) => setKind(Number(it))}
          />
          <Select
            label={say('shell.bots')}
            value={level}
            options={levelChoices()}
            onChange={(it) => setLevel(it as Level)}
          />
        </div>
        <button class="primary">{say('local.begin')}</button>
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
      <section class="panel" aria-label={say('local.panel')}>
        <p class="muted">{say(record ? 'local.toReplay' : 'local.saved')}</p>
        <div class="row">
          {record ? (
            <>
              <button class="primary" onClick={onLeave}>
                {say('local.another')}
              </button>
              <Download record={record} />
            </>
          ) : (
            <Risky
              label={say('local.giveUp')}
              yes={say('local.giveUp.yes')}
              warning={say('local.giveUp.warning')}
              onConfirm={onLeave}
            />
          )}
        </div>
      </section>
    </Table>
  );
}
