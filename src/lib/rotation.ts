interface Link<Item> {
  readonly item: Item;
  next?: Link<Item>;
}

/** Linked, since taking from the front of a long array copies the rest. */
interface List<Item> {
  first: Link<Item> | undefined;
  last: Link<Item>;
}

/** Items in a list for each owner. The owners take turns, so a long list delays only its own. */
export class Rotation<Item> {
  private readonly lists = new Map<string, List<Item>>();

  get isEmpty(): boolean {
    return this.lists.size === 0;
  }

  add(owner: string, item: Item): void {
    const link = { item };
    const list = this.lists.get(owner);
    if (list) list.last = list.last.next = link;
    else this.lists.set(owner, { first: link, last: link });
  }

  /** The oldest item of the owner who has waited longest, who then goes to the back. */
  take(): Item | undefined {
    for (const [owner, list] of this.lists) {
      const { first } = list;
      this.lists.delete(owner);
      list.first = first?.next;
      if (list.first) this.lists.set(owner, list);
      return first?.item;
    }
    return undefined;
  }
}
