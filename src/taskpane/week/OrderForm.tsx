import { Button } from "@fluentui/react-components";
import { useState } from "react";
import type { Overruling } from "../../game/agenda";
import { codeKey } from "../../game/codes";
import { UNIT_VERBS } from "../../game/orders/verbs";
import { readRewriting, writeRewriting } from "../../game/state/decisions";
import { meanings, readWord, spell } from "../../rules/words";
import { useAllTexts } from "../all-texts";
import { Row } from "../ui/Card";
import { Form } from "../ui/Form";
import { Picker } from "../ui/Picker";
import { Fields, TextField } from "../ui/TextField";
import type { Outlook } from "../worker/week";
import { decide, useDecided } from "./week";

interface Props {
  readonly order: Extract<Overruling, { kind: "order" }>;
  readonly orders: Outlook["orders"];
}

const VERBS = meanings(UNIT_VERBS).map((verb) => spell(UNIT_VERBS, verb));

function asSent({ order: { player, unit, slot }, orders }: Props) {
  const row = orders[player]?.units.find((other) => codeKey(other.unit) === codeKey(unit));
  const verb = readWord(UNIT_VERBS, row?.[`action${slot}`] ?? "");
  return {
    action: verb ? spell(UNIT_VERBS, verb) : "",
    target: row?.[`target${slot}`] ?? "",
    detail: row?.[`detail${slot}`] ?? "",
  };
}

/** One action of one unit, for the master to rewrite or void. */
export function OrderForm(props: Props) {
  const { weekTab } = useAllTexts();
  const { kind, subject } = props.order;
  const decided = useDecided({ kind, subject });
  const [cells, setCells] = useState(() => (decided ? readRewriting(decided) : asSent(props)));
  const change = (changes: Partial<typeof cells>) => setCells({ ...cells, ...changes });
  return (
    <Form onSubmit={() => decide({ kind, subject, value: cells.action && writeRewriting(cells) })}>
      <Fields>
        <Picker
          label={weekTab.action}
          value={cells.action}
          options={["", ...VERBS].map((verb) => [verb, verb || "—"])}
          onChange={(action) => change({ action })}
        />
        <TextField label={weekTab.target} value={cells.target} onChange={(target) => change({ target })} />
        <TextField label={weekTab.detail} value={cells.detail} onChange={(detail) => change({ detail })} />
      </Fields>
      <Row>
        <Button size="small" appearance="primary" type="submit">
          {weekTab.apply}
        </Button>
        <Button size="small" onClick={() => decide({ kind, subject, value: "" })}>
          {weekTab.voidIt}
        </Button>
      </Row>
    </Form>
  );
}
