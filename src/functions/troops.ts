import { codeKey } from "../game/codes";
import * as texts from "../i18n/es/functions";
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
  const last = army?.charCodeAt(army.length - 1) ?? 0;
  const counted: number[] = [];
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < labels.length; row++) {
      const label = labels[row]![column];
      if (typeof label === "string") {
        const counts = army === null ? isText(label) : !endsInOtherDigit(label, last) && hasKey(label, army);
        if (counts) counted.push(asNumber(parameter, cells[row]![column], row + 1));
      } else if (typeof label === "object" && label !== null) {
        refuse(texts.inRow("tropas", row + 1), texts.notALabel);
      }
    }
  }

  if (counted.length > 0) return counted;
  return army === null ? refuse("tropas", texts.noTroops) : refuse("ejercito", texts.emptyArmy(ejercito));
}

const keyOf = (label: string): string => codeKey(fold(label));

function asArmy(ejercito: unknown): string | null {
  if (isBlank(ejercito)) return null;
  return (isText(ejercito) && keyOf(ejercito)) || refuse("ejercito", texts.notACode(ejercito));
}

/** Every army's total scans the whole column, and this one look rules out nine labels in ten. */
function endsInOtherDigit(label: string, last: number): boolean {
  const end = label === "" ? 0 : label.charCodeAt(label.length - 1);
  return end !== last && end >= 0x30 && end <= 0x39;
}

/** Whether `keyOf(label)` is `key`, compared in place: making each key would take most of a recalculation. */
function hasKey(label: string, key: string): boolean {
  let at = key.length;
  for (let index = label.length - 1; index >= 0; index--) {
    const character = label.charCodeAt(index);
    const isVisibleAscii = character > 0x20 && character < 0x7f;
    if (!isVisibleAscii) return keyOf(label) === key;
    const isCapital = character >= 0x41 && character <= 0x5a;
    if (at === 0 || key.charCodeAt(--at) !== (isCapital ? character + 0x20 : character)) return false;
  }
  return at === 0;
}
