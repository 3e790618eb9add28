import { fold } from "../../rules/words";
import { type Atlas, familyName, placeName } from "./atlas";
import type { Focus } from "./focus";

export interface Found {
  readonly title: string;
  readonly under: string;
  readonly focus: Focus;
}

/** Stations by number, name or owner, and units by code or name. Whole words come before parts of them. */
export function search(atlas: Atlas, typed: string): Found[] {
  const sought = fold(typed);
  if (!sought) return [];
  const stations = [...atlas.stations.values()].map(({ id, name }) => {
    const owner = atlas.towns.get(id)?.owner;
    const family = owner ? familyName(atlas, owner) : "";
    return {
      title: placeName(atlas, id),
      under: family,
      focus: { station: id },
      names: [String(id), name, family],
    };
  });
  const units = [...atlas.units.values()].map(({ code, name, owner, station }) => ({
    title: `${code} ${name}`.trim(),
    under: `${familyName(atlas, owner)} · ${placeName(atlas, station)}`,
    focus: { unit: code },
    names: [code, name],
  }));
  const entries = [...stations, ...units].map((entry) => ({ ...entry, names: entry.names.map(fold) }));
  const tests = [
    (name: string) => name === sought,
    (name: string) => name.startsWith(sought),
    (name: string) => name.includes(sought),
  ];
  return [...new Set(tests.flatMap((test) => entries.filter(({ names }) => names.some(test))))];
}
