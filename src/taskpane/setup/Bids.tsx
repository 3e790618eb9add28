import type { PlayerId } from "../../game/state/players";
import { say } from "../../i18n/catalogue";
import { useAllTexts } from "../all-texts";
import { Banner } from "../ui/Banner";
import { Card, Note } from "../ui/Card";
import { Table } from "../ui/Table";
import { Fields, TextField } from "../ui/TextField";
import type { Bidding } from "../worker/setup";
import { revise, reviseApplicant } from "./form";
import type { StepProps } from "./SetupTab";
import { useFaults } from "./useAssessment";

export function Bids({ blueprint: { applicants, purse }, assessment, findings }: StepProps) {
  const { setupTab, setup } = useAllTexts();
  const faultAt = useFaults(findings);
  const { houses, bidding } = assessment;
  const bidders = applicants.map((applicant, index) => {
    const id = houses[index]?.id ?? "";
    return { ...applicant, id, index, rounds: bidding?.rounds.get(id) ?? 1 };
  });

  function badBid(id: PlayerId, family: string, round: number) {
    const found = bidding?.problems.find((problem) => problem.player === id && problem.round === round);
    return found && say(setup, { ...found, player: family });
  }

  const fieldsOf = (round: number) => (
    <Fields>
      {bidders
        .filter(({ rounds }) => rounds > round)
        .map(({ id, index, family, bids }) => (
          <TextField
            key={index}
            label={family}
            inputMode="decimal"
            placeholder="0"
            value={bids[round] ?? ""}
            fault={badBid(id, family, round)}
            onChange={(bid) => {
              const length = Math.max(bids.length, round + 1);
              const next = Array.from({ length }, (_, at) => (at === round ? bid : (bids[at] ?? "")));
              reviseApplicant(index, { bids: next });
            }}
          />
        ))}
    </Fields>
  );

  return (
    <>
      <Card title={setupTab.bid}>
        <Note>{setupTab.bidIs}</Note>
        <Fields>
          <TextField
            label={setupTab.purse}
            inputMode="decimal"
            value={purse}
            fault={faultAt("purse")}
            onChange={(value) => revise({ purse: value })}
          />
        </Fields>
        {fieldsOf(0)}
      </Card>
      {Array.from({ length: Math.max(1, ...bidders.map(({ rounds }) => rounds)) - 1 }, (_, tie) => (
        <Card key={tie} title={setupTab.tie(tie + 1)}>
          <Note>{setupTab.tieIs}</Note>
          {fieldsOf(tie + 1)}
        </Card>
      ))}
      {bidding && (
        <Card title={setupTab.initiative}>
          <OpenTies bidding={bidding} />
          <Table
            headers={setupTab.columns}
            rows={bidding.players.map(({ initiative, family, letters, koku }) => [
              `${initiative}. ${family}`,
              letters,
              koku,
            ])}
          />
        </Card>
      )}
    </>
  );
}

export function OpenTies({ bidding: { ties, players } }: { bidding: Bidding }) {
  const { setupTab } = useAllTexts();
  const families = new Map(players.map(({ id, family }) => [id, family]));
  return ties.map((tie) => (
    <Banner
      key={tie.players.join()}
      tone="warning"
      title={setupTab.tied(tie.players.map((id) => families.get(id) ?? id))}
      text={setupTab.tiedMeans}
    />
  ));
}
