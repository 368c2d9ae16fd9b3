import { terminalLine } from '../render/terminal-text.js';

/** In a log, a step is worth a line only once someone may be wondering what takes so long. */
const QUIET_MS = 3000;

/** Says what the review is doing: on one line of a terminal, or now and then in a log. */
export class Progress {
  private timer?: NodeJS.Timeout;
  private latest = '';

  constructor(private readonly stream: NodeJS.WriteStream) {}

  readonly show = (message: string): void => {
    this.latest = terminalLine(message);
    if (this.stream.isTTY) {
      this.stream.write(`\r\x1b[K${`${this.latest}…`.slice(0, (this.stream.columns || 80) - 1)}`);
      return;
    }
    this.timer ??= setTimeout(() => {
      this.stream.write(`${this.latest}…\n`);
      this.timer = undefined;
    }, QUIET_MS).unref();
  };

  readonly clear = (): void => {
    clearTimeout(this.timer);
    if (this.stream.isTTY) this.stream.write('\r\x1b[K');
  };
}
