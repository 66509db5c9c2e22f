/** The only ways in which texts are put side by side. A sentence is never made of pieces. */
import type { ComponentChildren } from 'preact';
import { say, words } from '../words/say.js';

type Maybe = string | false | null | undefined | 0;

/** Give it to `say` for the value that `withElement` is to replace. */
export const SLOT = '\ufffc';

/** Whole sentences as a paragraph. */
export function sentences(...items: readonly Maybe[]): string {
  return items.filter(Boolean).join(' ');
}

/** Short facts in a row, each of which keeps its own direction. */
export function dotted(...items: readonly Maybe[]): string {
  return items.flatMap((text) => (text ? say('text.apart', { text }) : [])).join(' · ');
}

export function listed(items: readonly string[]): string {
  return say('text.list', { items });
}

/** A sentence with a link or another element in it, wherever its language puts that. */
export function withElement(sentence: string, element: ComponentChildren): ComponentChildren {
  const [before, after] = sentence.split(SLOT);
  return [before, element, after];
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(words().locale) + text.slice(1);
}
