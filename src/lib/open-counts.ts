/** Counts what each holder has open. */
export class OpenCounts {
  private readonly counts = new Map<string, number>();

  /** Gives the function that hands the place back, or null if the holder has `most` already. */
  take(holder: string, most: number): (() => void) | null {
    const count = this.counts.get(holder) ?? 0;
    if (count >= most) return null;
    this.counts.set(holder, count + 1);
    return () => {
      const left = (this.counts.get(holder) ?? 1) - 1;
      if (left > 0) this.counts.set(holder, left);
      else this.counts.delete(holder);
    };
  }
}
