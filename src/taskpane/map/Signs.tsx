/** The map's signs in a line of text, and the legend that explains them. */
import type { ReactNode } from "react";
import type { PlayerId } from "../../game/state/players";
import { SETTLEMENT_TYPES } from "../../rules/settlements";
import { meanings } from "../../rules/words";
import { useAllTexts } from "../all-texts";
import { usePane } from "../store";
import { Note } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import { WebPageOffer } from "../ui/WebPageOffer";
import type { Atlas, Token, Town } from "./atlas";
import { inksOf } from "./paint/clan-inks";
import { BANNER, BARRIER, BUILDINGS, CREST, PENNANT, STRIPES, SWORDS } from "./paint/glyphs";
import { paletteFor } from "./paint/palette";

function useInks(atlas: Atlas) {
  const dark = usePane((pane) => pane.dark);
  return { ...paletteFor(dark), of: inksOf(atlas.houses, dark) };
}

function Sign({ box = "-13 -13 26 26", children }: { box?: string; children: ReactNode }) {
  return (
    <svg viewBox={box} width={24} height={24} strokeLinecap="round" style={{ flex: "none" }} aria-hidden>
      {children}
    </svg>
  );
}

export function UnitSign({ atlas, unit }: { atlas: Atlas; unit: Pick<Token, "owner" | "kind" | "seen"> }) {
  const inks = useInks(atlas);
  const isSighting = unit.seen !== undefined;
  return (
    <Sign>
      <path
        d={unit.kind === "personality" ? CREST : BANNER}
        fill={isSighting ? inks.halo : inks.of(unit.owner)}
        stroke={isSighting ? inks.of(unit.owner) : inks.ink}
        strokeWidth={isSighting ? 2 : 0.8}
      />
      {unit.kind === "army" && !isSighting && <path d={STRIPES} stroke={inks.halo} strokeWidth={2} />}
    </Sign>
  );
}

export function TownSign({ atlas, town }: { atlas: Atlas; town: Pick<Town, "type" | "owner"> }) {
  const inks = useInks(atlas);
  const { walls, roofs, height } = BUILDINGS[town.type];
  return (
    <Sign box={`-15.5 ${-9.5 - height / 2} 31 31`}>
      <path d={walls} fill={inks.wall} stroke={inks.ink} strokeWidth={0.8} />
      <path d={roofs} fill={inks.of(town.owner)} stroke={inks.ink} strokeWidth={0.7} />
    </Sign>
  );
}

/** `owner` lends the colour of the examples. */
export function Legend({ atlas, owner }: { atlas: Atlas; owner: PlayerId }) {
  const { mapTab } = useAllTexts();
  const { legend } = mapTab;
  const inks = useInks(atlas);
  const stroked = (path: string, ink: string, width = 2, dash?: string) => (
    <Sign>
      <path d={path} fill="none" stroke={ink} strokeWidth={width} strokeDasharray={dash} />
    </Sign>
  );
  const line = "M-11 0h22";
  const unit = (kind: Token["kind"], seen?: number) => (
    <UnitSign atlas={atlas} unit={{ owner, kind, seen }} />
  );
  const entries: (readonly [ReactNode, string])[] = [
    [unit("army"), mapTab.kinds.army],
    [unit("troop"), legend.forces],
    [unit("personality"), legend.personalities],
    [unit("troop", 0), legend.sighting],
    [stroked(line, inks.seal, 4), legend.plan],
    [stroked(line, inks.post, 4, "0 7"), legend.letter],
    [stroked(`${line}M-2-4l6 4l-6 4`, inks.of(owner)), legend.march],
    [stroked(line, inks.of(owner), 2, "2 5"), legend.retreat],
    [stroked(SWORDS, inks.seal), legend.battle],
    [stroked(PENNANT, inks.of(owner, true)), legend.conquest],
    [stroked(BARRIER, inks.of(owner, true)), legend.block],
    [stroked(line, inks.road), legend.road],
    [stroked(line, inks.lane, 2, "4 5"), legend.lane],
    ...meanings(SETTLEMENT_TYPES).map(
      (type) =>
        [<TownSign key={type} atlas={atlas} town={{ type, owner }} />, mapTab.settlements[type]] as const,
    ),
    ...[...atlas.houses.values()].map(
      ({ id, family, clan }) => [stroked("M-4 0h8", inks.of(id), 14), `${family} (${clan})`] as const,
    ),
  ];
  return (
    <Fold title={legend.title}>
      <Paged items={entries}>
        {([sign, text]) => (
          <div style={{ display: "flex", alignItems: "center", gap: 8 }}>
            {sign}
            <Note>{text}</Note>
          </div>
        )}
      </Paged>
      <Note>{legend.keys}</Note>
      <WebPageOffer />
    </Fold>
  );
}
