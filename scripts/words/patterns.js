// Parses an ICU message, and holds it to its language's plural forms and to the English message.
import { parse } from '@messageformat/parser';

/** These say what a value is, so a translation must keep them. */
const KINDS = ['card', 'face', 'hole', 'timespan', 'date'];
const FORMATS = [...KINDS, 'number', 'of', 'list', 'capitalised', 'commas', 'sentences'];
/** Forms that only fractions or millions take, such as French's `many`, are not asked for. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

/** `counted` is the argument that a `#` stands for. */
function patternOf(tokens, counted) {
  return tokens.map((token) => {
    if (token.type === 'content') return token.value;
    if (token.type === 'octothorpe') return { name: counted, format: 'number' };
    const name = token.arg;
    if (token.type === 'argument') return { name };
    if (token.type === 'function') {
      if (!FORMATS.includes(token.key)) throw new Error(`There is no format ${token.key}.`);
      return { name, format: token.key, style: token.param?.[0].value.trim() };
    }
    if (token.type === 'selectordinal' || token.pluralOffset)
      throw new Error('Ordinals and offsets are not supported.');
    const inner = token.type === 'plural' ? name : counted;
    const cases = token.cases.map((it) => [it.key, patternOf(it.tokens, inner)]);
    if (!cases.some(([key]) => key === 'other')) throw new Error(`${name} has no other case.`);
    return { name, chooser: token.type, cases: Object.fromEntries(cases) };
  });
}

/** Every place in a pattern that shows a value or chooses by one. */
export function placesIn(pattern) {
  return pattern
    .filter((piece) => typeof piece !== 'string')
    .flatMap((piece) => [piece, ...Object.values(piece.cases ?? {}).flatMap(placesIn)]);
}

export function parserFor(locale) {
  const plurals = new Intl.PluralRules(locale);
  const forms = COUNTS.map((count) => plurals.select(count));
  return (text) => {
    if (typeof text !== 'string' || text.trim() === '') throw new Error('The message is empty.');
    const pattern = patternOf(
      parse(text, { cardinal: plurals.resolvedOptions().pluralCategories }),
    );
    for (const { name, cases } of placesIn(pattern).filter((it) => it.chooser === 'plural')) {
      const missing = forms.find((form, count) => !cases[form] && !cases[`=${count}`]);
      if (missing) throw new Error(`${name} lacks the plural form ${missing}.`);
    }
    return pattern;
  };
}

/** A translation may pass over a value that English only chooses by, such as for "a" or "an". */
export function checkAgainst(english, pattern) {
  const [wanted, given] = [placesIn(english), placesIn(pattern)];
  const stray = given.find(({ name }) => !wanted.some((it) => it.name === name));
  if (stray) throw new Error(`There is no parameter ${stray.name}.`);
  for (const { name, format, chooser, cases } of wanted) {
    const same = given.filter((it) => it.name === name);
    if (!chooser && same.length === 0) throw new Error(`The parameter ${name} is left out.`);
    if (KINDS.includes(format) && !same.some((it) => it.format === format))
      throw new Error(`The parameter ${name} needs the format ${format}.`);
    const choices = same.filter((it) => it.chooser === 'select');
    if (chooser !== 'select' || choices.length === 0) continue;
    const missing = Object.keys(cases).find((key) => !choices.some((it) => it.cases[key]));
    if (missing) throw new Error(`${name} lacks the case ${missing}.`);
  }
}
