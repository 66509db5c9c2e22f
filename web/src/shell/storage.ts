const PREFIX = 'marbled.';

/** Stands in where a browser refuses storage, so that a visit works until the page is closed. */
const unsaved = new Map<string, unknown>();

export function recall<Value>(key: string): Value | null {
  if (unsaved.has(key)) return unsaved.get(key) as Value | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
