declare module 'edmonds-blossom-fixed' {
  type Edge = readonly [from: number, to: number, weight: number];

  /** The heaviest matching, as each vertex's mate or -1. If asked, the heaviest of those with most edges. */
  export default function blossom(edges: readonly Edge[], hasMostEdges: boolean): number[];
}
