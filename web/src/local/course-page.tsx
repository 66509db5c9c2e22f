import type { LegalMove } from 'marbled/client';
import { LocalGame } from 'marbled/local';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Table } from '../game/table.js';
import { Pending } from '../shell/widgets.js';
import { COURSE, type Exercise, optionsOf } from './course.js';
import { useLocalTable } from './use-local-table.js';

export function CoursePage({ name }: { name: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const index = name === '' ? 0 : COURSE.findIndex((it) => it.name === name);
  const exercise = COURSE[index];
  if (!exercise) return <Pending error="There is no such lesson." />;
  return <Try key={tries} exercise={exercise} index={index} again={() => setTries(tries + 1)} />;
}

interface Props {
  readonly exercise: Exercise;
  readonly index: number;
  readonly again: () => void;
}

function Try({ exercise, index, again }: Props): JSX.Element {
  const [game] = useState(() => LocalGame.create(optionsOf(exercise)));
  const [played, setPlayed] = useState<LegalMove | null>(null);
  const { scene, link } = useLocalTable(game, { hasBots: false, onMove: setPlayed });
  const { title, task, lesson } = exercise;
  const next = COURSE[index + 1];
  const isSolved = played !== null && exercise.isSolvedBy(played);
  const guide = (
    <aside class="tip" aria-label="Lesson">
      <div>
        <h3>
          Lesson {index + 1} of {COURSE.length}: {title}
        </h3>
        <p>{task}</p>
      </div>
    </aside>
  );
  const ending = played && (
    <section class="panel turn mine">
      <h2>{isSolved ? 'Well done' : 'Not quite'}</h2>
      <p role="status">{isSolved ? lesson : task}</p>
      <div class="row spread">
        {isSolved && (
          <a class="button primary" href={next ? `#/course/${next.name}` : '#/local'}>
            {next ? 'Next lesson' : 'Play a whole game'}
          </a>
        )}
        <button class={isSolved ? '' : 'primary'} onClick={again}>
          Try again
        </button>
      </div>
    </section>
  );
  return (
    <Table scene={scene} link={link} guide={guide} ending={ending}>
      <nav class="panel" aria-label="Lessons">
        <div class="row">
          {COURSE.map((it) => (
            <a
              key={it.name}
              class="button"
              href={`#/course/${it.name}`}
              aria-current={it === exercise}
            >
              {it.title}
            </a>
          ))}
        </div>
      </nav>
    </Table>
  );
}
