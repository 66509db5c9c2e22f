/** How to play, written from a table's options. */
import { rulesFor } from '../house/compile.js';
import { findPreset, type Preset } from '../house/presets.js';
import { OPTION_NAMES } from '../rules/options.js';
import type { Rules } from '../rules/rules.js';
import { hasPartners, type OpenRuleset, withoutHouseRules } from '../rules/ruleset.js';
import type { Catalogue } from './catalogue.js';
import { ENGLISH, isMessageKey } from './english.js';
import { faceMessages } from './face-words.js';
import { message, type Message } from './message.js';
import { nameOfFace } from './names.js';
import { OPTION_WORDS } from './option-words.js';
import { type SectionMessages, sectionsOf } from './sections.js';

export interface FaceText {
  readonly face: string;
  readonly text: string;
}

export interface Section {
  readonly title: string;
  readonly text: string;
}

export interface RuleBook {
  readonly title: string;
  readonly faces: readonly FaceText[];
  readonly sections: readonly Section[];
}

/** A rule book in no language yet. */
export interface RuleBookMessages {
  readonly title: Message;
  readonly faces: readonly { readonly face: string; readonly sentences: readonly Message[] }[];
  readonly sections: readonly SectionMessages[];
}

export function ruleBookMessages(rules: Rules): RuleBookMessages {
  return { title: titleMessage(rules.ruleset), faces: facesOf(rules), sections: sectionsOf(rules) };
}

export function ruleBookOf(rules: Rules, words: Catalogue = ENGLISH): RuleBook {
  const { title, faces, sections } = ruleBookMessages(rules);
  return {
    title: words.say(title),
    faces: faces.map(({ face, sentences }) => ({ face, text: words.sayAll(sentences) })),
    sections: sections.map((it) => ({
      title: words.say(it.title),
      text: words.sayAll(it.sentences),
    })),
  };
}

/** Such as "Dog with house rules, 4 seats in 2 teams". */
export function titleOf(ruleset: OpenRuleset, words: Catalogue = ENGLISH): string {
  return words.say(titleMessage(ruleset));
}

/** A preset's `description`, in any language. */
export function descriptionOf({ id, description }: Preset, words: Catalogue = ENGLISH): string {
  const key = `preset.${id}`;
  return isMessageKey(key) ? words.say({ key, params: {} }) : description;
}

/** How rules differ from their game's sheet, in a sentence or two for each option and face. */
export function differencesOf(rules: Rules, words: Catalogue = ENGLISH): string[] {
  const sheet = rulesFor(withoutHouseRules(rules.ruleset));
  const options = OPTION_NAMES.flatMap((name) =>
    name === 'faces' || String(rules.options[name]) === String(sheet.options[name])
      ? []
      : OPTION_WORDS[name](rules) || [],
  );
  const linesOf = (it: Rules): string[] =>
    facesOf(it).map(({ face, sentences }) =>
      words.say(message('face.difference', { name: nameOfFace(face), sentences })),
    );
  const usual = linesOf(sheet);
  return [
    ...options.map((it) => words.say(it)),
    ...linesOf(rules).filter((it) => !usual.includes(it)),
  ];
}

function facesOf(rules: Rules): RuleBookMessages['faces'] {
  return rules.options.faces.map((it) => ({ face: it.face, sentences: faceMessages(it, rules) }));
}

function titleMessage(ruleset: OpenRuleset): Message {
  const { game, seats, teams, mode, preset, house } = ruleset;
  const name = findPreset(preset)?.name ?? (game === 'tock' ? 'Tock' : null);
  const table = { seats, teams, hasPartners: hasPartners(ruleset), hasHouse: Boolean(house) };
  return message(name ? 'title.named' : 'title.marbles', { name, mode, ...table });
}
