import { fold } from "../../rules/words";
import { type Atlas, familyName, placeName } from "./atlas";
import type { Focus } from "./focus";

export interface Found {
  readonly label: string;
  readonly focus: Focus;
}

/** Stations by number, name or owner, and units by code or name. Whole words come before parts of them. */
export function search(atlas: Atlas, typed: string): Found[] {
  const sought = fold(typed);
  if (!sought) return [];
  const stations = [...atlas.stations.values()].map(({ id, name }) => {
    const owner = atlas.towns.get(id)?.owner;
    const family = owner ? [familyName(atlas, owner)] : [];
    const label = [placeName(atlas, id), ...family].join(" · ");
    return { label, focus: { station: id }, names: [String(id), name, ...family] };
  });
  const units = [...atlas.units.values()].map(({ code, name, station }) => ({
    label: [code, name, placeName(atlas, station)].filter(Boolean).join(" · "),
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
