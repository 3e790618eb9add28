/** What the map knows of a unit. */
import type { ReactNode } from "react";
import { type Board, pieceCalled } from "../../game/board/board";
import { type Piece, whereabouts } from "../../game/board/pieces";
import { movementOf, reckoningOf } from "../../game/board/values";
import { codeKey } from "../../game/codes";
import type { Texts } from "../../i18n/languages";
import { ATTRIBUTES } from "../../rules/units";
import { spell } from "../../rules/words";
import { useAllTexts } from "../all-texts";
import { Note } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Paged } from "../ui/Paged";
import { useNumbers } from "../ui/useNumbers";
import { type Atlas, familyName, type Line, placeName, type Token, unitCalled } from "./atlas";
import { focusOn } from "./focus";
import { type Figure, Figures, Heading, Link, Part } from "./Page";
import { UnitSign } from "./Signs";

export interface PageProps {
  readonly atlas: Atlas;
}

export const titleOf = ({ code, name }: Token): string => dotted(code, name);

/** Blank for a unit known only by sight. */
export function valuesOf({ board }: Atlas, { code }: Token, numbers: Intl.NumberFormat): string {
  const piece = pieceCalled(board, code);
  if (!piece) return "";
  return fightingFigures(board, piece)
    .map(([term, value]) => `${term}\u00a0${numbers.format(value)}`)
    .join(", ");
}

function natureOf({ kind, type, within, seen }: Token, { mapTab }: Texts): string {
  return dotted(
    kind && mapTab.kinds[kind],
    type && type !== "army" && mapTab.types[type],
    within && mapTab.within(within),
    seen !== undefined && mapTab.seen(seen),
  );
}

export function UnitLinks({ atlas, title, units }: PageProps & { title: string; units: readonly Token[] }) {
  const texts = useAllTexts();
  const numbers = useNumbers();
  if (units.length === 0) return null;
  return (
    <Part title={title}>
      <Paged items={units}>
        {(unit) => (
          <Link
            sign={<UnitSign atlas={atlas} unit={unit} />}
            title={titleOf(unit)}
            under={dotted(
              familyName(atlas, unit.owner),
              natureOf({ ...unit, within: null }, texts),
              valuesOf(atlas, unit, numbers),
            )}
            onClick={() => focusOn({ unit: unit.code })}
          />
        )}
      </Paged>
    </Part>
  );
}

export function LastTurn({ lines }: { lines: readonly Line[] }) {
  const { mapTab } = useAllTexts();
  const told = lines.filter(({ text }) => text);
  if (told.length === 0) return null;
  return (
    <Part title={mapTab.lastTurn}>
      <Paged items={told}>{({ text }) => <Note>{text}</Note>}</Paged>
    </Part>
  );
}

function fightingFigures(board: Board, piece: Piece): [term: string, value: number][] {
  return [
    [spell(ATTRIBUTES, "at"), reckoningOf(board, piece, "attack").total],
    [spell(ATTRIBUTES, "def"), reckoningOf(board, piece, "defence").total],
    [spell(ATTRIBUTES, "mov"), movementOf(board, piece)],
  ];
}

function otherFigures(piece: Piece, { mapTab }: Texts): Figure[] {
  if (piece.kind === "army")
    return [
      [mapTab.troops, piece.troops.length],
      [mapTab.general, piece.general ?? "—"],
    ];
  if (piece.kind === "troop") return [[mapTab.strength, `${piece.strength} %`]];
  const attributes = (["ini", "diplo"] as const).map((one): Figure => [spell(ATTRIBUTES, one), piece[one]]);
  return [...attributes, [mapTab.glory, piece.glory]];
}

interface Props extends PageProps {
  readonly unit: Token;
  /** Beside the title. */
  readonly tools?: ReactNode;
  /** Its orders, if it takes any. */
  readonly children?: ReactNode;
}

export function UnitPage({ atlas, unit, tools, children }: Props) {
  const texts = useAllTexts();
  const { mapTab } = texts;
  const piece = pieceCalled(atlas.board, unit.code);
  const key = codeKey(unit.code);
  const members = [...atlas.units.values()].filter(({ within }) => codeKey(within ?? "") === key);
  const force = unitCalled(atlas, unit.within);
  const standing =
    piece &&
    dotted(
      whereabouts(piece).aboard && mapTab.aboard,
      whereabouts(piece).inCastle && mapTab.inCastle,
      piece.block &&
        (piece.block.besieging === null
          ? mapTab.checkpoint
          : mapTab.besieging(placeName(atlas, piece.block.besieging))),
      ...piece.cards.map(({ name }) => name),
    );
  return (
    <>
      <Heading
        sign={<UnitSign atlas={atlas} unit={unit} />}
        title={titleOf(unit)}
        under={dotted(
          !children && familyName(atlas, unit.owner),
          natureOf(unit, texts),
          placeName(atlas, unit.station),
        )}
      >
        {tools}
      </Heading>
      {piece ? (
        <Figures figures={[...fightingFigures(atlas.board, piece), ...otherFigures(piece, texts)]} />
      ) : (
        <Note>{mapTab.secretValues}</Note>
      )}
      {standing && <Note>{standing}</Note>}
      {children}
      <UnitLinks atlas={atlas} title={mapTab.partOf} units={force ? [force] : []} />
      <UnitLinks atlas={atlas} title={mapTab.members} units={members} />
      <LastTurn lines={atlas.lines.filter((line) => codeKey(line.unit ?? "") === key)} />
    </>
  );
}
