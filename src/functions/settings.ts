import * as texts from "../i18n/es/functions";
import { DEFAULT_SETTINGS, LOSS_RULES, ROUNDINGS, SETTING_NAMES, type Settings } from "../rules/settings";
import { spell, type Words } from "../rules/words";
import { asRange, asWord, isBlank, refuse, wordIn } from "./arguments";

/** The settings that bear on a fight, from the `Reglas` range. Headers, notes and blank rows are passed over. */
export function asSettings(reglas: unknown): Pick<Settings, "losses" | "rounding"> {
  const rows = asRange(reglas);
  if (rows.some(isAskew)) refuse("reglas", texts.notTwoColumns);

  const filled = rows.filter(([, value]) => !isBlank(value));
  // The value of a setting beside a misspelt name would otherwise leave the default in force unnoticed.
  const names = filled.map(([name, value]) =>
    isSettingValue(value) ? asWord("reglas", name, SETTING_NAMES) : wordIn(name, SETTING_NAMES),
  );

  function setting<Id extends string>(name: keyof Settings, words: Words<Id>): Id | undefined {
    const shown = spell(SETTING_NAMES, name);
    const [first, ...others] = filled
      .filter((_, row) => names[row] === name)
      .map(([, value]) => asWord(`reglas (${shown})`, value, words));
    return others.every((other) => other === first) ? first : refuse("reglas", texts.twoValues(shown));
  }

  return {
    losses: setting("losses", LOSS_RULES) ?? DEFAULT_SETTINGS.losses,
    rounding: setting("rounding", ROUNDINGS) ?? DEFAULT_SETTINGS.rounding,
  };
}

const isSettingValue = (value: unknown): boolean =>
  (wordIn(value, LOSS_RULES) ?? wordIn(value, ROUNDINGS)) !== undefined;

/** A range that is too narrow, or a column off, would otherwise give every default. */
const isAskew = (row: readonly unknown[]): boolean =>
  row.length < 2 ? !isBlank(row[0]) : isSettingValue(row[0]) || wordIn(row[1], SETTING_NAMES) !== undefined;
