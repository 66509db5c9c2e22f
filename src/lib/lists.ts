/**
 * The item at an index that the caller knows to exist. A miss is a bug, so it throws.
 * Every kind of array passes through here, so V8 cannot make it quick for any one of them. A hot
 * loop writes `items[index] ?? noItem(index)`.
 */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index];
  return item === undefined ? noItem(index) : item;
}

export function noItem(index: number): never {
  throw new RangeError(`The list has no item ${index}`);
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** A copy without the first occurrence of `item`. */
export function without<T>(items: readonly T[], item: T): T[] {
  const found = items.indexOf(item);
  return items.filter((_, index) => index !== found);
}

export function firstRepeat<T>(items: readonly T[]): T | undefined {
  return items.find((item, index) => items.indexOf(item) !== index);
}

/** Each item once. A list that has no repeat is given back as it is. */
export function distinct<T>(items: readonly T[]): readonly T[] {
  return firstRepeat(items) === undefined ? items : [...new Set(items)];
}

/** The items in order, in lists of at most `size`. */
export function chunksOf<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((it) => items.slice(it * size, (it + 1) * size));
}
