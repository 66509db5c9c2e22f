import { Injectable, type Type } from '@nestjs/common';
import { Config } from '../config.js';
import { invalidInput } from '../errors.js';
import { isId } from '../ids.js';
import { In, InputFields } from './input.js';
import { derivedType, Out, OutputType, type OutputTypes } from './output.js';
import type { Shape } from './shape.js';

export const DEFAULT_PAGE_SIZE = 100;
const SIZE = `How many items to give at most; ${DEFAULT_PAGE_SIZE} by default.`;

@InputFields()
export class PageSizeQuery {
  @In('int', SIZE, { optional: true, min: 1, only: 'rest' })
  readonly limit?: number | null;

  @In('int', SIZE, { optional: true, min: 1, only: 'graphql' })
  readonly first?: number | null;
}

@InputFields()
export class PageQuery extends PageSizeQuery {
  @In('string', 'The cursor at which the page before ended.', { optional: true })
  readonly after?: string | null;
}

type Cursor = string | number;

@OutputType('PageInfo', 'Where a page stands in its list.')
class PageInfo {
  @Out('boolean', 'Whether more items follow.')
  readonly hasNextPage!: boolean;

  @Out('boolean', 'Always false: lists are read forward only.')
  readonly hasPreviousPage!: boolean;

  @Out('string', 'The cursor of the first item.', { nullable: true })
  readonly startCursor!: string | null;

  @Out('string', 'The cursor of the last item, to send as `after`.', { nullable: true })
  readonly endCursor!: string | null;
}

/** Part of a list. As JSON it is `{ items, next }`, and to GraphQL it is a Relay connection. */
export class Page<Item> {
  constructor(
    readonly nodes: readonly Item[],
    private readonly cursors: readonly Cursor[],
    private readonly hasMore: boolean,
    private readonly end: Cursor | null = cursors.at(-1) ?? null,
  ) {}

  /** `rows` are up to one more than `size`; the extra one shows that the list goes on. */
  static of<Row>(rows: readonly Row[], size: number, cursorOf: (row: Row) => Cursor): Page<Row> {
    const kept = rows.slice(0, size);
    return new Page(kept, kept.map(cursorOf), rows.length > size);
  }

  async map<Other>(convert: (item: Item) => Other | Promise<Other>): Promise<Page<Other>> {
    const nodes = await Promise.all(this.nodes.map(async (node) => convert(node)));
    return new Page(nodes, this.cursors, this.hasMore, this.end);
  }

  /** As `map`, but leaves out the items that give null. The list still goes on from where this page ended. */
  async mapOrDrop<Other>(convert: (item: Item) => Promise<Other | null>): Promise<Page<Other>> {
    const { nodes } = await this.map(convert);
    const cursors = this.cursors.filter((_, index) => nodes[index] !== null);
    return new Page(
      nodes.filter((node) => node !== null),
      cursors,
      this.hasMore,
      this.end,
    );
  }

  get edges(): { node: Item; cursor: string }[] {
    return this.nodes.map((node, index) => ({ node, cursor: String(this.cursors[index]) }));
  }

  get pageInfo(): PageInfo {
    return {
      hasNextPage: this.hasMore,
      hasPreviousPage: false,
      startCursor: this.cursors[0]?.toString() ?? null,
      endCursor: this.end?.toString() ?? null,
    };
  }

  toJSON(): { items: readonly Item[]; next: Cursor | null } {
    return { items: this.nodes, next: this.hasMore ? this.end : null };
  }
}

@Injectable()
export class Pager {
  constructor(private readonly config: Config) {}

  sizeOf({ limit, first }: PageSizeQuery): number {
    const most = this.config.maxPageSize;
    const size = limit ?? first ?? Math.min(DEFAULT_PAGE_SIZE, most);
    if (size > most) throw invalidInput(limit ? 'limit' : 'first', `must be at most ${most}.`);
    return size;
  }

  /** Pages through a short list that is at hand whole. */
  slice<Item>(all: readonly Item[], query: PageQuery, keyOf: (item: Item) => string): Page<Item> {
    const start = all.findIndex((item) => keyOf(item) === query.after) + 1;
    if (query.after && start === 0) throw badCursor();
    return Page.of(all.slice(start), this.sizeOf(query), keyOf);
  }
}

/** The cursor of a list that is in the order of its ids. */
export function idCursorOf({ after = null }: PageQuery): string | null {
  if (after !== null && !isId(after)) throw badCursor();
  return after;
}

export function badCursor(): Error {
  return invalidInput('after', 'is not a cursor of this list.');
}

export function pageOf(item: Type<object>, name: string, cursor: Shape = 'string'): OutputTypes {
  const edge = derivedType(`${name}Edge`, 'An item with its place in the list.', {
    node: Out(item, 'The item.'),
    cursor: Out('string', 'Send it as `after` to read on from this item.'),
  });
  return {
    rest: derivedType(`${name}Page`, 'One page of a list.', {
      items: Out([item], 'The items of this page.'),
      next: Out(cursor, 'Send it as `after` for the next page. Null on the last.', {
        nullable: true,
        example: null,
      }),
    }),
    graphql: derivedType(`${name}Connection`, 'One page of a list.', {
      edges: Out([edge], 'The items of this page, with their cursors.'),
      nodes: Out([item], 'The items of this page.'),
      pageInfo: Out(PageInfo, 'How to read on.'),
    }),
  };
}
