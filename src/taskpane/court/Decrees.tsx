import { Button } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { verbsOpenTo } from "../../game/court/outlook";
import type { CourtVerb } from "../../game/orders/verbs";
import type { Texts } from "../../i18n/languages";
import type { OpenPlayer } from "../../sheets/open";
import { orderCell } from "../../sheets/rokugan/player";
import { useAllTexts } from "../all-texts";
import { Action } from "../ui/Action";
import { Card, Note, Row } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Entry } from "../ui/Entry";
import { Form } from "../ui/Form";
import { Paged } from "../ui/Paged";
import { Picker } from "../ui/Picker";
import { Fields, TextField } from "../ui/TextField";
import { setDecree, verbOf } from "./court-sheet";
import { familyOf, objectiveName, othersOf } from "./names";
import { RowFindings } from "./RowFindings";

type Blank = keyof Texts["courtTab"]["blanks"];

/** What each order asks for, where that is not just a player. */
const BLANKS: Partial<Record<CourtVerb, { target?: Blank | null; detail?: Blank }>> = {
  release: { target: "captive" },
  seal: { target: "seal" },
  winterCourt: { target: "settlement" },
  dismissEmerald: { target: null },
  audience: { detail: "matter" },
  callToArms: { detail: "matter" },
  command: { detail: "matter" },
  tribute: { detail: "settlement" },
  land: { detail: "settlement" },
  nameEmerald: { detail: "castle" },
  levy: { detail: "troop" },
  seppuku: { detail: "cause" },
  newClan: { detail: "clan" },
};

/** These have controls of their own, further up. */
const ELSEWHERE: readonly CourtVerb[] = ["objective", "acceptMission", "refuseMission"];

/** This turn's court sheet, and a form that adds a row to it. */
export function Decrees({ sheet }: { sheet: OpenPlayer }) {
  const { courtTab } = useAllTexts();
  return (
    <Card title={courtTab.decrees}>
      <Note>{courtTab.decreesAre}</Note>
      <Composer sheet={sheet} />
      <Paged items={sheet.orders.court}>
        {(row, index) => {
          const verb = verbOf(row);
          const objective = verb === "objective" ? objectiveName(courtTab, Number(row.target)) : undefined;
          const remove = (
            <Button size="small" onClick={() => setDecree(index, undefined)}>
              {courtTab.remove}
            </Button>
          );
          return (
            <Entry title={verb ? courtTab.verbs[verb] : row.action} aside={remove}>
              {dotted(objective ?? familyOf(sheet.view, row.target), row.detail)}
              <RowFindings at={orderCell(sheet, "court", index, "action")} />
            </Entry>
          );
        }}
      </Paged>
    </Card>
  );
}

function Composer({ sheet }: { sheet: OpenPlayer }) {
  const { courtTab } = useAllTexts();
  const { view } = sheet;
  const verbs = useMemo(() => verbsOpenTo(view).filter((verb) => !ELSEWHERE.includes(verb)), [view]);
  const others = othersOf(view);
  const [verb, setVerb] = useState<CourtVerb>("papers");
  const [player, setPlayer] = useState(others[0]?.id ?? "");
  const [typed, setTyped] = useState("");
  const { target, detail } = BLANKS[verb] ?? {};
  const blank = target ?? detail;

  function add() {
    const cells = target === undefined ? { target: player, detail: typed } : { target: typed };
    void setDecree(-1, { verb, ...cells });
    setTyped("");
  }

  return (
    <Form onSubmit={add}>
      <Fields>
        <Picker
          label={courtTab.decree}
          value={verb}
          options={verbs.map((one) => [one, courtTab.verbs[one]])}
          onChange={(chosen) => {
            setVerb(chosen);
            setTyped("");
          }}
        />
        {target === undefined && (
          <Picker
            label={courtTab.family}
            value={player}
            options={others.map(({ id, family }) => [id, family])}
            onChange={setPlayer}
          />
        )}
        {blank && <TextField long label={courtTab.blanks[blank]} value={typed} onChange={setTyped} />}
      </Fields>
      <Row>
        <Action icon="plus">{courtTab.add}</Action>
      </Row>
    </Form>
  );
}
