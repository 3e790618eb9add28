import type { House, PlayerId } from "../../../game/state/players";
import { type Clan, CLANS } from "../../../rules/clans";
import { fold, readWord } from "../../../rules/words";
import { scatter } from "./noise";
import { paletteFor } from "./palette";

type Tint = readonly [hue: number, chroma: number, lightness: number];

/** Near each clan's own colours, and far from those of its neighbours. */
const TINTS: Record<Clan, Tint> = {
  lion: [85, 0.13, 0.66],
  crane: [220, 0.1, 0.64],
  crab: [262, 0.07, 0.45],
  dragon: [140, 0.12, 0.53],
  scorpion: [18, 0.17, 0.48],
  phoenix: [48, 0.17, 0.63],
  unicorn: [308, 0.14, 0.5],
  imperial: [178, 0.1, 0.54],
  naga: [118, 0.11, 0.58],
};

function tintOf(clan: string): Tint {
  const known = readWord(CLANS, clan);
  if (known) return TINTS[known];
  const hue = [...fold(clan)].reduce(
    (hash, letter) => 360 * scatter(Math.floor(hash), letter.charCodeAt(0)),
    0,
  );
  return [hue, 0.08, 0.5];
}

/** A clan's colour; `written` is the same colour with contrast enough for words. */
function clanInk(clan: string, dark: boolean, written: boolean): string {
  const [hue, chroma, lightness] = tintOf(clan);
  const [onLight, onDark] = written ? [0.42, 0.82] : [lightness, lightness + 0.12];
  return `oklch(${dark ? onDark : onLight} ${chroma} ${hue})`;
}

export type Inks = (owner: PlayerId | null, written?: boolean) => string;

export function inksOf(houses: ReadonlyMap<PlayerId, House>, dark: boolean): Inks {
  const inks = (written: boolean) =>
    new Map([...houses].map(([id, { clan }]) => [id, clanInk(clan, dark, written)]));
  const [washes, words] = [inks(false), inks(true)];
  return (owner, written) => (written ? words : washes).get(owner ?? "") ?? paletteFor(dark).faint;
}
