export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export function median(values: number[]) {
  return quantile(values, 0.5);
}

export async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Maps with at most `width` calls under way at once. */
export async function inParallel<Item, Result>(
  items: Item[],
  width: number,
  work: (item: Item) => Promise<Result>,
) {
  const results: Result[] = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}

/** What a part of the benchmark found: `tables` are Markdown, and `figures` go to `--json`. */
export interface Results {
  headlines: [measure: string, result: string][];
  tables: string[];
  figures: Record<string, number>;
}
