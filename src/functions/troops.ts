import { functions as texts } from "../i18n/es/functions";
import { fold } from "../rules/words";
import { asNumber, asRange, isBlank, isText, refuse } from "./arguments";

/**
 * The values of the troops that count: those whose label is text and, if an army is given, its code.
 * The label decides because an empty cell may arrive as 0, which would pass for a troop's value.
 */
export function asTroops(tropas: unknown, parameter: string, values: unknown, ejercito: unknown): number[] {
  const labels = asRange(tropas);
  const cells = asRange(values);
  const width = labels[0]?.length ?? 0;
  if (cells.length !== labels.length || cells[0]?.length !== width) {
    refuse(parameter, texts.otherShape("tropas"));
  }

  const army = asArmy(ejercito);
  const counted: number[] = [];
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < labels.length; row++) {
      const label = labels[row]?.[column];
      if (army === undefined ? isText(label) : typeof label === "string" && foldsTo(label, army)) {
        counted.push(asNumber(parameter, cells[row]?.[column], row + 1));
      }
    }
  }

  if (counted.length > 0) return counted;
  return army === undefined
    ? refuse("tropas", texts.noTroops)
    : refuse("ejercito", texts.emptyArmy(ejercito));
}

function asArmy(ejercito: unknown): string | undefined {
  if (isBlank(ejercito)) return undefined;
  return isText(ejercito) ? fold(ejercito) : refuse("ejercito", texts.notACode(ejercito));
}

const FIRST_PLAIN = "!".charCodeAt(0);
const LAST_PLAIN = "~".charCodeAt(0);
const CASE_BIT = 0x20;

/**
 * Every army's total scans the whole column, so folding each label would dominate a recalculation.
 * Folding changes only the case of plain ASCII, so one plain character that differs rules a label out.
 * Codes differ most at their end.
 */
function foldsTo(label: string, folded: string): boolean {
  for (let back = 1; back <= label.length; back++) {
    const character = label.charCodeAt(label.length - back);
    if (character < FIRST_PLAIN || character > LAST_PLAIN) break;
    if ((character | CASE_BIT) !== (folded.charCodeAt(folded.length - back) | CASE_BIT)) return false;
  }
  return label !== "" && fold(label) === folded;
}
