import picocolors from 'picocolors';
import type { Severity } from '../domain/severity.js';
import { wrapped } from './terminal-text.js';

export interface TextOptions {
  colour?: boolean;
  width?: number;
}

type Paint = (text: string) => string;

/** The colours and the width of a report's text. */
export class Terminal {
  readonly colours: ReturnType<typeof picocolors.createColors>;
  private readonly width: number;

  constructor({ colour = false, width = 100 }: TextOptions) {
    this.colours = picocolors.createColors(colour);
    this.width = Math.min(Math.max(width, 50), 120);
  }

  /** Nothing, when it has no lines. */
  section(title: string, lines: readonly string[]): string[] {
    return lines.length > 0 ? [this.colours.bold(title), ...lines] : [];
  }

  /** Wraps text under a prefix that hangs to its left. */
  wrap(text: string, prefix = '', paint: Paint = String): string {
    return paint(prefix) + wrapped(text, this.width, prefix);
  }

  paint(severity: Severity): Paint {
    const { red, yellow, blue } = this.colours;
    return { critical: red, high: red, medium: yellow, low: blue, info: blue }[severity];
  }
}
