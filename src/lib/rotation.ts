interface Link<Item> {
  readonly item: Item;
  next?: Link<Item>;
}

/** Linked, since taking from the front of a long array copies the rest. */
interface Line<Item> {
  first: Link<Item> | undefined;
  last: Link<Item>;
}

/** Items in a line for each owner. The owners take turns, so a long line delays only its own. */
export class Rotation<Item> {
  private readonly lines = new Map<string, Line<Item>>();

  get isEmpty(): boolean {
    return this.lines.size === 0;
  }

  add(owner: string, item: Item): void {
    const link = { item };
    const line = this.lines.get(owner);
    if (line) line.last = line.last.next = link;
    else this.lines.set(owner, { first: link, last: link });
  }

  /** The oldest item of the owner who has waited longest, who then goes to the back. */
  take(): Item | undefined {
    for (const [owner, line] of this.lines) {
      const { first } = line;
      this.lines.delete(owner);
      line.first = first?.next;
      if (line.first) this.lines.set(owner, line);
      return first?.item;
    }
    return undefined;
  }
}
