/** A letter as its reader gets it. Every line of a report's `letters` section holds one. */
export interface Scroll {
  /** Who wrote to whom, and how it came. */
  readonly heading: string;
  readonly text: string;
  readonly seal: string;
}

const STAMP = "◉ ";

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** The heading is the first line and the seal the last, so that a letter's text can forge neither. */
export const writeScroll = ({ heading, text, seal }: Scroll): string =>
  [oneLine(heading), text, STAMP + oneLine(seal)].join("\n\n");

export function readScroll(line: string): Scroll {
  const [heading = "", ...rest] = line.split(/\r?\n/);
  return { heading, text: rest.slice(0, -1).join("\n").trim(), seal: rest.at(-1)?.replace(STAMP, "") ?? "" };
}
