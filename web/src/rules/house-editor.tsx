import type { RuleBook, Ruleset } from 'marbled/client';
import type { JSX } from 'preact';
import * as spec from 'virtual:house-spec';
import { useResource } from '../shell/cache.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { type Face, FaceEditor } from './face-editor.js';
import { hasFace, hasOption } from './fit.js';
import { OptionField } from './option-field.js';
import { namesOf, OPTIONS } from './spec.js';
import type { Rules } from './use-rules.js';

type Values = Readonly<Record<string, unknown>>;

/** Every option, with the value that the game or preset gives it unless the house changes it. */
export function HouseEditor({ rules }: { rules: Rules }): JSX.Element {
  const { wish, book, refusal } = rules;
  const { house, ...unchanged } = wish;
  const base = useResource({
    key: ['books', 'beneath', unchanged],
    read: (signal) => bookBeneath(unchanged, signal),
    keepsLast: true,
    staleTime: 'static',
  });
  if (!base.value) return <Alert text={base.error} retry={base.reload} />;

  const { options } = base.value;
  const [given, changed]: [Values, Values] = [options, house ?? {}];
  const set = (name: string, value: unknown): void => {
    const next = { ...changed, [name]: isSame(value, given[name]) ? undefined : value };
    const kept = Object.entries(next).filter(([, it]) => it !== undefined);
    rules.choose({ ...unchanged, house: kept.length > 0 ? Object.fromEntries(kept) : undefined });
  };
  const setFaces = (dropped: readonly string[], added: readonly Face[]): void => {
    const faces = [
      ...(house?.faces?.filter(({ face }) => !dropped.includes(face)) ?? []),
      ...added,
    ];
    set('faces', faces.length > 0 ? faces : undefined);
  };
  const faceNow = (name: string): Face => {
    const lists = [rules.ruleset.house?.faces, options.faces, book.options.faces];
    const found = lists.map((faces) => faceIn(faces, name)).find(Boolean);
    return { actions: [], ...found, face: name };
  };
  const setFace = (name: string, face: Face | undefined): void => {
    const [rank, isColour] = [rankOf(name), name !== rankOf(name)];
    if (!isColour)
      return setFaces([name], face && !isSame(face, named(options.faces, name)) ? [face] : []);
    // Both colours are written out, or neither, so that no face of the rank lies hidden beneath them.
    const both = coloursOf(rank).map((it) => (it === name && face ? face : faceNow(it)));
    setFaces([rank, ...coloursOf(rank)], face ? both : []);
  };
  const group = (title: string, needs: string | undefined): JSX.Element => (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <div class="options">
        {OPTIONS.filter((it) => it.needs === needs && hasOption(wish, it)).map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={changed[option.name] ?? given[option.name]}
            isChanged={option.name in changed}
            isAtFault={refusal?.option === option.name}
            onChange={(value) => set(option.name, value)}
          />
        ))}
      </div>
    </section>
  );
  const hasCards = wish.mode === 'cards';
  const faceNames = namesOf(spec.face.face)
    .filter((name) => name === rankOf(name) && hasFace(wish, name))
    .flatMap((rank) => {
      const given = [...(house?.faces ?? []), ...options.faces].map(({ face }) => face);
      return coloursOf(rank).some((it) => given.includes(it)) ? coloursOf(rank) : rank;
    });
  return (
    <div class="stack editor">
      <Alert text={base.error} retry={base.reload} />
      {group(say('rules.group.board'), undefined)}
      {hasCards ? group(say('rules.group.cards'), 'cards') : group(say('rules.group.dice'), 'dice')}
      <section class="panel">
        <h2>{say(hasCards ? 'rules.changeCard' : 'rules.changeRoll')}</h2>
        <p class="muted">{say('rules.aboutActions')}</p>
        <ul>
          {faceNames.map((name) => (
            <FaceEditor
              key={name}
              table={unchanged}
              face={faceNow(name)}
              text={faceIn(book.faces, name)?.text}
              isChanged={faceIn(rules.ruleset.house?.faces, name) !== undefined}
              onChange={(face) => setFace(name, face)}
              onSplit={
                coloursOf(name).length > 0
                  ? () => setFaces([name], coloursOf(name).map(faceNow))
                  : undefined
              }
            />
          ))}
        </ul>
      </section>
    </div>
  );
}

/** A preset may not work at this table until a house rule mends it. Its usual table then stands in. */
function bookBeneath(ruleset: Ruleset, signal: AbortSignal): Promise<RuleBook> {
  const { game, mode, preset } = ruleset;
  return api()
    .rules({ ruleset }, { signal })
    .catch(() => api().rules({ ruleset: { game, mode, preset } as Ruleset }, { signal }));
}

function named<Item extends { face: string }>(
  faces: readonly Item[] | null | undefined,
  name: string,
): Item | undefined {
  return faces?.find(({ face }) => face === name);
}

/** A colour that has no face of its own has its rank's. */
function faceIn<Item extends { face: string }>(
  faces: readonly Item[] | null | undefined,
  name: string,
): Item | undefined {
  return named(faces, name) ?? named(faces, rankOf(name));
}

function rankOf(face: string): string {
  return face.replace(/-.*/, '');
}

/** The faces that the red and the black cards of a rank may have. */
function coloursOf(rank: string): string[] {
  return namesOf(spec.face.face).filter((name) => name.startsWith(`${rank}-`));
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
