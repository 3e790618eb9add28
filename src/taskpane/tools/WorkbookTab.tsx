import { Field, Input, Select } from "@fluentui/react-components";
import { useState } from "react";
import { growableSheets } from "../../sheets/growth";
import type { Workbook } from "../../sheets/open";
import { activate, addRows, issueFiles, lock, unlock } from "../commands";
import { gameOf, usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Card, Column, Note, Row } from "../ui/Card";
import { Form } from "../ui/Form";
import { WebPageOffer } from "../ui/WebPageOffer";
import type { ExcelWorkbook } from "../workbook/open-workbook";

const ROW_COUNTS = [10, 50, 200, 1000] as const;

export default function WorkbookTab() {
  const game = usePane(gameOf);
  const workbook = usePane((pane) => pane.workbook);
  if (!game) return null;
  const inExcel = workbook?.door === "excel";
  return (
    <Column>
      {game.kind === "master" && <PlayersFiles />}
      <SpareRows game={game} />
      {inExcel && <Activation />}
      {inExcel && game.kind !== "player" && <Locks workbook={workbook} />}
    </Column>
  );
}

function PlayersFiles() {
  const { tools } = useTexts();
  return (
    <Card title={tools.playersFiles}>
      <Note>{tools.playersFilesAre}</Note>
      <Row>
        <Action primary icon="save" onClick={issueFiles}>
          {tools.issue}
        </Action>
      </Row>
      <WebPageOffer />
    </Card>
  );
}

function SpareRows({ game }: { game: Workbook }) {
  const { tools } = useTexts();
  const sheets = growableSheets(game.reading);
  const [chosen, setChosen] = useState(usePane.getState().selection?.sheet);
  const [count, setCount] = useState<number>(ROW_COUNTS[0]);
  const sheet = sheets.find((name) => name === chosen) ?? sheets[0];
  if (!sheet) return null;
  return (
    <Card title={tools.spareRows}>
      <Note>{tools.spareRowsAre}</Note>
      <Form onSubmit={() => addRows(sheet, count)}>
        <Row>
          <Field label={tools.sheet}>
            <Select value={sheet} onChange={(_, { value }) => setChosen(value)}>
              {sheets.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </Field>
          <Field label={tools.rows}>
            <Select value={count} onChange={(_, { value }) => setCount(Number(value))}>
              {ROW_COUNTS.map((rows) => (
                <option key={rows}>{rows}</option>
              ))}
            </Select>
          </Field>
          <Action icon="plus">{tools.addRows}</Action>
        </Row>
      </Form>
    </Card>
  );
}

function Activation() {
  const { tools } = useTexts();
  return (
    <Card title={tools.redZones}>
      <Note>{tools.redZonesAre}</Note>
      <Row>
        <Action icon="refresh" onClick={activate}>
          {tools.activate}
        </Action>
      </Row>
    </Card>
  );
}

function Locks({ workbook }: { workbook: ExcelWorkbook }) {
  const { tools } = useTexts();
  const [password, setPassword] = useState("");
  return (
    <Card title={tools.locks}>
      <Note>{tools.locksAre}</Note>
      <Row>
        <Action icon="unlock" onClick={() => unlock(workbook)}>
          {tools.unlock}
        </Action>
      </Row>
      <Form onSubmit={() => lock(workbook, password)}>
        <Row>
          {/* Shown as typed: a slip here would shut the master out of his own campaign. */}
          <Field label={tools.newPassword}>
            <Input
              value={password}
              autoComplete="off"
              spellCheck={false}
              onChange={(_, { value }) => setPassword(value)}
            />
          </Field>
          <Action icon="lock">{tools.lock}</Action>
        </Row>
      </Form>
    </Card>
  );
}
