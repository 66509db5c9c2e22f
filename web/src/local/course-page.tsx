import type { LegalMove } from 'marbled/client';
import { LocalGame } from 'marbled/local';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Table } from '../game/table.js';
import { ownName } from '../shell/session.js';
import { Pending } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { COURSE, type Exercise, optionsOf } from './course.js';
import { useLocalTable } from './use-local-table.js';

export function CoursePage({ name }: { name: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const index = name === '' ? 0 : COURSE.findIndex((it) => it.name === name);
  const exercise = COURSE[index];
  if (!exercise) return <Pending error={say('local.noSuchLesson')} />;
  return <Try key={tries} exercise={exercise} index={index} again={() => setTries(tries + 1)} />;
}

interface Props {
  readonly exercise: Exercise;
  readonly index: number;
  readonly again: () => void;
}

function Try({ exercise, index, again }: Props): JSX.Element {
  const [game] = useState(() => LocalGame.create(optionsOf(exercise, ownName())));
  const [played, setPlayed] = useState<LegalMove | null>(null);
  const { scene, link } = useLocalTable(game, { hasBots: false, onMove: setPlayed });
  const { name } = exercise;
  const [title, task] = [say(`local.${name}.title`), say(`local.${name}.task`)];
  const next = COURSE[index + 1];
  const isSolved = played !== null && exercise.isSolvedBy(played);
  const guide = (
    <aside class="tip" aria-label={say('local.lesson')}>
      <div>
        <h3>{say('local.lesson.heading', { number: index + 1, count: COURSE.length, title })}</h3>
        <p>{task}</p>
      </div>
    </aside>
  );
  const ending = played && (
    <section class="panel turn mine">
      <h2>{say(isSolved ? 'local.solved' : 'local.missed')}</h2>
      <p role="status">{isSolved ? say(`local.${name}.lesson`) : task}</p>
      <div class="row spread">
        {isSolved && (
          <a class="button primary" href={next ? `#/course/${next.name}` : '#/local'}>
            {say(next ? 'local.nextLesson' : 'local.wholeGame')}
          </a>
        )}
        <button class={isSolved ? '' : 'primary'} onClick={again}>
          {say('shell.tryAgain')}
        </button>
      </div>
    </section>
  );
  return (
    <Table scene={scene} link={link} guide={guide} ending={ending}>
      <nav class="panel" aria-label={say('local.lessons')}>
        <div class="row">
          {COURSE.map((it) => (
            <a
              key={it.name}
              class="button"
              href={`#/course/${it.name}`}
              aria-current={it === exercise}
            >
              {say(`local.${it.name}.title`)}
            </a>
          ))}
        </div>
      </nav>
    </Table>
  );
}
