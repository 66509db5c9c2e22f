/** Where the log's lines go. Those of one turn of the event loop reach standard error in one write. */
export class LogStream {
  private unwritten = '';

  constructor() {
    process.on('exit', this.flush);
  }

  write(line: string): void {
    if (!this.unwritten) setImmediate(this.flush);
    this.unwritten += line;
  }

  private readonly flush = (): void => {
    if (this.unwritten) process.stderr.write(this.unwritten);
    this.unwritten = '';
  };
}
