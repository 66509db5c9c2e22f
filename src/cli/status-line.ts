const ERASE_LINE = '\r\x1b[K';

/** Progress on standard error: one line that is rewritten in a terminal, and elsewhere a line every two seconds. */
export class StatusLine {
  private readonly isTerminal = process.stderr.isTTY;
  private shownAt = -Infinity;

  update(line: string): void {
    if (performance.now() - this.shownAt < (this.isTerminal ? 100 : 2000)) return;
    this.shownAt = performance.now();
    process.stderr.write(this.isTerminal ? ERASE_LINE + line : `${line}\n`);
  }

  /** A line that stays. */
  print(line: string): void {
    process.stderr.write(`${this.isTerminal ? ERASE_LINE : ''}${line}\n`);
  }
}
