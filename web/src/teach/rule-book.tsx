import type { RuleBook as Book } from 'marbled/client';
import type { JSX } from 'preact';
import { Face } from '../pieces/faces.js';
import { faceName } from '../text/names.js';
import { say } from '../words/say.js';
import { sampleOf } from './powers.js';

/** The aim comes first, and then the cards, which are what a player most often looks up. */
export function RuleBook({ book: { sections, faces } }: { book: Book }): JSX.Element {
  const [first, ...rest] = sections.map(({ title, text }) => (
    <section key={title}>
      <h3>{title}</h3>
      <p>{text}</p>
    </section>
  ));
  return (
    <div class="rule-book stack">
      {first}
      <section>
        <h3>{say(faces[0]?.face.startsWith('d') ? 'teach.eachRoll' : 'teach.eachCard')}</h3>
        <ul class="powers">
          {faces.map(({ face, text }) => (
            <li key={face}>
              <Face token={sampleOf(face)} />
              <span>
                <strong>{say('text.label', { label: faceName(face) })}</strong> {text}
              </span>
            </li>
          ))}
        </ul>
      </section>
      {rest}
    </div>
  );
}
