const PREFIX = 'marbled.';

/** Stands in where a browser refuses storage, so that a visit works until the page is closed. */
const unsaved = new Map<string, unknown>();

export function recall<Value>(key: string): Value | null {
  if (unsaved.has(key)) return (unsaved.get(key) ?? null) as Value | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

/** Keeping `undefined` forgets the key. */
export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
