export interface Page<Item, Cursor> {
  readonly items: Item[];
  /** Null on the last page. */
  readonly next: Cursor | null;
}

/** A list that is read a page at a time. Nothing is fetched until it is asked for. */
export class Listing<Item, Cursor = string> implements AsyncIterable<Item> {
  constructor(
    private readonly first: Cursor | undefined,
    private readonly read: (after: Cursor | undefined) => Promise<Page<Item, Cursor>>,
  ) {}

  /** The first page, or the one after a cursor. */
  page(after: Cursor | undefined = this.first): Promise<Page<Item, Cursor>> {
    return this.read(after);
  }

  async all(): Promise<Item[]> {
    const items: Item[] = [];
    for await (const item of this) items.push(item);
    return items;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item, void> {
    for (let page = await this.page(); ; page = await this.page(page.next)) {
      yield* page.items;
      if (page.next === null) return;
    }
  }
}
