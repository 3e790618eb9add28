import { lazy, Suspense } from "react";
import { validate } from "../commands";
import { usePane, useTexts } from "../store";
import { Action } from "../ui/Action";
import { Banner } from "../ui/Banner";
import { Column, Note } from "../ui/Card";
import { areFunctionsStale } from "../workbook/in-excel";
import { Findings } from "./Findings";
import { RedZones } from "./RedZones";

const LastCheck = lazy(() => import("../forecast/LastCheck"));

export function CheckTab() {
  const { check } = useTexts();
  const inExcel = usePane((pane) => pane.door === "excel");
  const opened = usePane((pane) => pane.opened);
  return (
    <Column>
      <Action primary icon="checklist" onClick={validate}>
        {check.validate}
      </Action>
      {inExcel && areFunctionsStale() && (
        <Banner tone="warning" title={check.staleFunctions} text={check.staleFunctionsWhy} />
      )}
      {inExcel && <RedZones />}
      <Findings />
      <Note>{check.live}</Note>
      <Suspense>{opened?.kind === "player" && opened.sound && <LastCheck sheet={opened} />}</Suspense>
    </Column>
  );
}
