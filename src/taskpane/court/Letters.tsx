import { orderCell } from "../../sheets/rokugan/player";
import { useAllTexts } from "../all-texts";
import { isLetter, Scroll } from "../report/Scroll";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import type { CourtProps } from "./CourtTab";
import { familyOf } from "./names";
import { RowFindings } from "./RowFindings";

export function Letters({ view, sheet }: CourtProps) {
  const { courtTab } = useAllTexts();
  const received = view.report.filter(isLetter);
  const written = sheet?.orders.letters ?? [];
  const count = received.length + view.carriedLetters.length + written.length;
  return (
    <Fold title={courtTab.letters} count={count} open={received.length > 0}>
      <Paged items={received}>{(letter) => <Scroll letter={letter} />}</Paged>
      <Paged items={view.carriedLetters}>
        {({ to, carrier, text }) => (
          <Entry title={courtTab.letterTo(familyOf(view, to))} aside={courtTab.carriedBy(carrier)}>
            {text}
          </Entry>
        )}
      </Paged>
      <Paged items={written}>
        {({ to, text }, index) => (
          <Entry title={courtTab.letterTo(familyOf(view, to))} aside={courtTab.leavesNow}>
            {text}
            {sheet && <RowFindings at={orderCell(sheet, "letters", index, "to")} />}
          </Entry>
        )}
      </Paged>
    </Fold>
  );
}
