import { Radio, RadioGroup } from "@fluentui/react-components";
import { useState } from "react";
import { say } from "../../i18n/catalogue";
import { useAllTexts } from "../all-texts";
import { attempt, Refusal } from "../attempt";
import { freshMaster } from "../commands";
import { usePane } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Card, Note, Row } from "../ui/Card";
import { FileButton } from "../ui/FileButton";
import { Fields, TextField } from "../ui/TextField";
import { bytesOf, inWorker, readFile } from "../worker/client";
import { revise, takeTablesOf } from "./form";
import type { StepProps } from "./SetupTab";
import { useFaults } from "./useAssessment";

const SOURCES = ["sample", "generated", "own"] as const;

export function Lands({ blueprint: { map, troops }, findings }: StepProps) {
  const { setupTab, setup } = useAllTexts();
  const [wantsOwn, setWantsOwn] = useState(false);
  const faultAt = useFaults(findings);
  const tables = typeof map === "string" ? undefined : map;
  const source = wantsOwn || typeof map !== "string" ? "own" : map;
  const lack = findings.find(({ list }) => list === "players");
  const [what, mend] = lack ? say(setup, lack.problem) : [];

  function choose(value: string) {
    setWantsOwn(value === "own");
    if (value === "sample" || value === "generated") revise({ map: value });
  }

  return (
    <>
      <Card title={setupTab.map}>
        <RadioGroup aria-label={setupTab.map} value={source} onChange={(_, { value }) => choose(value)}>
          {SOURCES.map((value) => (
            <Radio key={value} value={value} label={setupTab.sources[value]} />
          ))}
        </RadioGroup>
        <Note>{setupTab.sourcesAre[source]}</Note>
        {source === "own" && <TablePicker />}
        {source === "own" &&
          (tables ? (
            <Banner
              tone="check"
              title={tables.name}
              text={setupTab.tablesHold(tables.stations.length, tables.settlements.length)}
            />
          ) : (
            <Banner tone="warning" title={setupTab.noTablesYet} />
          ))}
        {what && <Banner tone="illegal" title={what} text={mend} />}
      </Card>
      <Card title={setupTab.forces}>
        <Fields>
          <TextField
            label={setupTab.troops}
            hint={setupTab.troopsAre}
            inputMode="numeric"
            value={troops}
            fault={faultAt("troops")}
            onChange={(value) => revise({ troops: value })}
          />
        </Fields>
      </Card>
    </>
  );
}

function TablePicker() {
  const { setupTab, work } = useAllTexts();
  const isMaster = usePane(({ opened }) => opened?.kind === "master");
  const fromOpenBook = () => attempt(work.opening, async () => takeTablesOf((await freshMaster()).campaign));
  const fromFile = (file: File) =>
    attempt(work.opening, async () => {
      const book = await readFile(await bytesOf(file));
      const campaign = await inWorker((jobs) => jobs.soundCampaignIn(book));
      if (!campaign) throw new Refusal(setupTab.notTables);
      takeTablesOf(campaign);
    });
  return (
    <Row>
      {isMaster && (
        <Action primary icon="sheet" onClick={fromOpenBook}>
          {setupTab.fromOpenBook}
        </Action>
      )}
      <FileButton
        label={setupTab.fromFile}
        accept=".xlsx,.ods,.xls"
        onFiles={([file]) => file && void fromFile(file)}
      />
    </Row>
  );
}
