import { useMemo } from "react";
import { costOfRefusing } from "../../game/court/outlook";
import type { Proposal } from "../../game/state/court";
import { ANSWERS } from "../../game/state/units";
import { readWord, spell } from "../../rules/words";
import type { OpenPlayer } from "../../sheets/open";
import { orderCell } from "../../sheets/rokugan/player";
import { useAllTexts } from "../all-texts";
import { write } from "../commands";
import { Note } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import type { CourtProps } from "./CourtTab";
import { familyOf } from "./names";
import { RowFindings } from "./RowFindings";

export function Proposals({ view, sheet }: CourtProps) {
  const { courtTab } = useAllTexts();
  return (
    <Fold title={courtTab.proposals} count={view.proposals.length} open>
      <Paged items={view.proposals}>
        {(proposal) => (
          <Entry
            title={familyOf(view, proposal.from)}
            aside={proposal.office && courtTab.offices[proposal.office]}
          >
            {courtTab.asks[proposal.kind](proposal)}
            {sheet && <Answer sheet={sheet} proposal={proposal} />}
          </Entry>
        )}
      </Paged>
    </Fold>
  );
}

function Answer({ sheet, proposal }: { sheet: OpenPlayer; proposal: Proposal }) {
  const { courtTab } = useAllTexts();
  const { view, orders } = sheet;
  const { glory, honour } = useMemo(() => costOfRefusing(view, proposal), [view, proposal]);
  const index = orders.answers.findIndex(({ number }) => Number(number) === proposal.number);
  const row = orders.answers[index];
  if (!row) return null;
  const cell = orderCell(sheet, "answers", index, "answer");
  return (
    <>
      {glory + honour > 0 && <Note>{courtTab.refusalCosts(glory, honour)}</Note>}
      <Choice
        labels={courtTab.answers}
        chosen={readWord(ANSWERS, row.answer)}
        onChoose={(answer) => write([{ ...cell, value: answer ? spell(ANSWERS, answer) : null }])}
      />
      <RowFindings at={cell} />
    </>
  );
}
