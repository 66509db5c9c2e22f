/** Options for an `LRUCache` that grows to so many items. With `max`, it would take all their room at once. */
export function upTo(items: number): { maxSize: number; sizeCalculation: () => number } {
  return { maxSize: items, sizeCalculation: () => 1 };
}
