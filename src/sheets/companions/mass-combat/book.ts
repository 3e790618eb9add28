import { checkBattleLog } from "../../../companions/mass-combat/check";
import { courseOf, type Course } from "../../../companions/mass-combat/course";
import type { BattleLog } from "../../../companions/mass-combat/log";
import { OPPORTUNITY_NAMES } from "../../../companions/mass-combat/opportunities";
import {
  ENCOUNTERS,
  TABLE,
  TOTALS_PER_ROW,
  ENGAGEMENTS,
  FORTUNES,
} from "../../../companions/mass-combat/table";
import type { Tongue } from "../../../companions/words";
import { massCombatBook as es, type MassCombatWords } from "../../../i18n/es/mass-combat-book";
import { massCombatBook as fr } from "../../../i18n/fr/mass-combat-book";
import { meanings } from "../../../rules/words";
import type { Design, Sheet } from "../../description";
import { companionDesign, referenceSheet, sheetsOf } from "../design";
import { speechOf, type Speech } from "../speech";
import { battleForm, charactersTable, roundsTable } from "./armies";
import { deedsTable, entriesTable } from "./rolls";

function printedTable({ table, cellOfTable }: MassCombatWords, { say }: Speech): Sheet {
  const engagements = meanings(ENGAGEMENTS);
  const columns = (TABLE[0] ?? []).map(
    (_, i) => [{ header: String(i + 1), hint: table.column.hint }, cellOfTable(0, 0).length + 1] as const,
  );
  const headings = meanings(FORTUNES).map((fortune, shift) => [
    say(FORTUNES, fortune),
    ...columns.map((_, i) => say(ENGAGEMENTS, engagements[i - shift])),
  ]);
  const rows = TABLE.map((cells, row) => [
    `${row * TOTALS_PER_ROW + 1}–${(row + 1) * TOTALS_PER_ROW}`,
    ...cells.map(([dice, glory, encounter]) =>
      [cellOfTable(dice, glory), say(ENCOUNTERS, encounter) ?? ""].join("\n"),
    ),
  ]);
  return {
    ...referenceSheet(table.sheet, [[table.total], ...columns], [...headings, ...rows]),
    roleOf(header, row: Partial<Record<string, string>>) {
      if (headings.some(([fortune]) => fortune === row[0])) return "chapter";
      return /\n./.test(row[header] ?? "") ? "headline" : undefined;
    },
  };
}

const catalogue = ({ guide, opportunities }: MassCombatWords, { say }: Speech) =>
  referenceSheet(
    guide.sheet,
    [
      [guide.opportunity, 34],
      [guide.trial, 55],
      [guide.reward, 58],
    ],
    meanings(OPPORTUNITY_NAMES).map((id) => [say(OPPORTUNITY_NAMES, id), ...opportunities[id]]),
  );

export function battleLogBook(tongue: Tongue): Design<BattleLog, Course> {
  const [words, speech] = [{ es, fr }[tongue], speechOf(tongue)];
  const sheet = sheetsOf<BattleLog, Course>();
  return companionDesign<BattleLog, Course>(tongue, words.cover, {
    sheets: [
      sheet("battle", battleForm(words, speech)),
      sheet("characters", charactersTable(words, speech), 12),
      sheet("rounds", roundsTable(words, speech), 12),
      sheet("entries", entriesTable(words, speech), 60),
      sheet("deeds", deedsTable(words, speech), 20),
      printedTable(words, speech),
      catalogue(words, speech),
    ],
    derive: courseOf,
    check: checkBattleLog,
  });
}
