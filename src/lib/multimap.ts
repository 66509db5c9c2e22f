/** Sets of values by key. A key goes when its last value does. */
export class Multimap<Value> {
  private readonly sets = new Map<string, Set<Value>>();

  /** Gives the function that takes the value out again. */
  add(key: string, value: Value): () => void {
    const set = this.sets.get(key) ?? new Set();
    this.sets.set(key, set.add(value));
    return () => {
      if (set.delete(value) && set.size === 0) this.sets.delete(key);
    };
  }

  get(key: string): Iterable<Value> {
    return this.sets.get(key) ?? [];
  }

  keys(): string[] {
    return [...this.sets.keys()];
  }
}
