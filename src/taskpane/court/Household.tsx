import { Checkbox } from "@fluentui/react-components";
import { codeKey } from "../../game/codes";
import { ANSWERS, type Personality } from "../../game/state/units";
import { readWord, spell } from "../../rules/words";
import { orderCell } from "../../sheets/rokugan/player";
import { useAllTexts } from "../all-texts";
import { write } from "../commands";
import { Note } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Fold } from "../ui/Fold";
import { Table } from "../ui/Table";
import type { CourtProps } from "./CourtTab";
import { familyOf } from "./names";

/** The personalities by glory, which is also the line of succession (R34). */
export function Household({ view, sheet }: CourtProps) {
  const { courtTab } = useAllTexts();
  const { id, daimyo } = view.player;
  const household = view.personalities
    .filter(({ owner }) => owner === id)
    .sort((a, b) => b.glory - a.glory || Number(b.code === daimyo) - Number(a.code === daimyo));
  const standing = ({ code, captor }: Personality) =>
    dotted(code, code === daimyo && courtTab.daimyo, captor && courtTab.captiveOf(familyOf(view, captor)));
  return (
    <Fold title={courtTab.household} count={household.length}>
      <Table
        headers={courtTab.householdColumns}
        rows={household.map((personality) => [
          <>
            {personality.name}
            <Note>{standing(personality)}</Note>
          </>,
          personality.glory,
          personality.honour,
          <AcceptsDuels key="duels" personality={personality} sheet={sheet} />,
        ])}
      />
      <Note>{courtTab.duelsAre}</Note>
    </Fold>
  );
}

function AcceptsDuels({ personality, sheet }: { personality: Personality } & Pick<CourtProps, "sheet">) {
  const { courtTab } = useAllTexts();
  const rows = sheet?.orders.units ?? [];
  const index = rows.findIndex(({ unit }) => codeKey(unit) === codeKey(personality.code));
  const answer = readWord(ANSWERS, rows[index]?.duels ?? "") ?? personality.duels;
  const cell = sheet && index >= 0 ? orderCell(sheet, "units", index, "duels") : undefined;
  return (
    <Checkbox
      aria-label={courtTab.acceptsDuels(personality.name)}
      checked={answer === "accept"}
      disabled={!cell}
      onChange={({ target }) =>
        cell && write([{ ...cell, value: spell(ANSWERS, target.checked ? "accept" : "refuse") }])
      }
    />
  );
}
