import type { Listing } from 'marbled/client';

/** So many pages of a list, for a view that has a "Show more". */
export async function firstPages<Item>(
  listing: Listing<Item>,
  pages: number,
): Promise<{ items: readonly Item[]; hasMore: boolean }> {
  let { items, next } = await listing.page();
  for (let done = 1; done < pages && next !== null; done++) {
    const page = await listing.page(next);
    [items, next] = [[...items, ...page.items], page.next];
  }
  return { items, hasMore: next !== null };
}
