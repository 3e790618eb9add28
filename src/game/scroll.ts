/** A letter as its reader gets it. Every line of a report's `letters` section holds one. */
export interface Scroll {
  /** Who wrote to whom, and how it came. */
  readonly heading: string;
  readonly text: string;
  readonly seal: string;
}

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** The heading is the first line and the seal the last, so that no writer can forge either. */
export const writeScroll = ({ heading, text, seal }: Scroll): string =>
  [oneLine(heading), text, oneLine(seal)].join("\n");

export function readScroll(line: string): Scroll {
  const [heading = "", ...rest] = line.split(/\r?\n/);
  return { heading, text: rest.slice(0, -1).join("\n"), seal: rest.at(-1) ?? "" };
}
