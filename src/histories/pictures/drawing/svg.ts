import { plainSentence } from './plain-text.js';

export type Attributes = Readonly<Record<string, string | number>>;

/** An element. `children` are markup, so text goes through `escaped` first. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    const text = typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value);
    return ` ${key}="${text}"`;
  });
  const open = `<${name}${written.join('')}`;
  return children.length > 0 ? `${open}>${children.join('')}</${name}>` : `${open}/>`;
}

/** Text that is safe in XML. What `plainSentence` strips includes every character that XML forbids. */
export function escaped(text: string): string {
  return plainSentence(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function moved(x: number, y: number, ...children: string[]): string {
  return element('g', { transform: `translate(${Math.round(x)} ${Math.round(y)})` }, ...children);
}
