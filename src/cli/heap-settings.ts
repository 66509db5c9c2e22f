import { setFlagsFromString } from 'node:v8';

const SETTINGS = {
  // With much memory, V8 would let the old heap grow to four times what is live before it collects.
  'heap-growing-percent': '--heap-growing-percent=20',
  // After a rush, V8 would take requests' objects for long-lived, and put all later ones in the old heap.
  'allocation-site-pretenuring': '--no-allocation-site-pretenuring',
};

/** Sets V8's heap up for a server. A flag that Node was started with is left as it is. */
export function applyHeapSettings(): void {
  const given = process.execArgv.join(' ').replaceAll('_', '-');
  for (const [name, flag] of Object.entries(SETTINGS))
    if (!given.includes(name)) setFlagsFromString(flag);
}
