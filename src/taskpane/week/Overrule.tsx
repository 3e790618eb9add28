import { Button } from "@fluentui/react-components";
import { useState } from "react";
import type { Overruling } from "../../game/agenda";
import { FATES } from "../../game/state/decisions";
import { ANSWERS, type Code } from "../../game/state/units";
import { readWord, spell } from "../../rules/words";
import { useAllTexts } from "../all-texts";
import { Note, Row } from "../ui/Card";
import { Choice } from "../ui/Choice";
import { Fold } from "../ui/Fold";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import type { Outlook } from "../worker/week";
import { OrderForm } from "./OrderForm";
import { decide, undecide, useDecided } from "./week";

/** The controls for one thing that the master may overrule. */
export function Overrule({ overruling, orders }: { overruling: Overruling } & Pick<Outlook, "orders">) {
  const { weekTab } = useAllTexts();
  const { kind, subject } = overruling;
  const decided = useDecided({ kind, subject });
  const rule = (value?: string) => (value ? decide({ kind, subject, value }) : undecide({ kind, subject }));

  switch (overruling.kind) {
    case "order":
      return (
        <Fold title={weekTab.rewrite}>
          <OrderForm order={overruling} orders={orders} />
        </Fold>
      );
    case "losses":
      return (
        <Fold title={weekTab.losses(subject)} open={decided !== undefined}>
          <Losses
            troops={overruling.troops}
            chosen={decided?.split(", ") ?? []}
            onChoose={(troops) => rule(troops.join(", "))}
          />
        </Fold>
      );
    case "fate":
      return (
        <Choice
          labels={weekTab.fates}
          chosen={overruling.fate}
          onChoose={(fate) => rule(fate && fate !== "death" ? spell(FATES, fate) : undefined)}
        />
      );
    case "retreat":
      return (
        <Fold title={weekTab.retreat(subject)} open={decided !== undefined}>
          <Typed
            label={weekTab.route}
            hint={weekTab.routeIs}
            value={decided ?? overruling.route}
            onApply={rule}
          />
        </Fold>
      );
    case "answer":
      return overruling.isVerdict ? (
        <Choice
          labels={weekTab.verdicts}
          chosen={readWord(ANSWERS, decided ?? "")}
          onChoose={(verdict) => rule(verdict && spell(ANSWERS, verdict))}
        />
      ) : (
        <Typed label={weekTab.answer} hint={weekTab.answerIs} value={decided ?? ""} onApply={rule} />
      );
  }
}

interface LossesProps {
  readonly troops: readonly Code[];
  readonly chosen: readonly Code[];
  readonly onChoose: (troops: readonly Code[]) => void;
}

function Losses({ troops, chosen, onChoose }: LossesProps) {
  const { weekTab } = useAllTexts();
  return (
    <>
      <Note>{weekTab.lossesAre}</Note>
      <Row>
        {troops.map((troop) => {
          const place = chosen.indexOf(troop) + 1;
          return (
            <Button
              key={troop}
              size="small"
              appearance={place ? "primary" : "secondary"}
              aria-pressed={place > 0}
              onClick={() => onChoose(place ? chosen.filter((other) => other !== troop) : [...chosen, troop])}
            >
              {place ? `${place}. ${troop}` : troop}
            </Button>
          );
        })}
      </Row>
    </>
  );
}

interface TypedProps {
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  readonly onApply: (value: string) => void;
}

/** Leaving the field applies it too, so that nothing typed is left out of the turn. */
function Typed({ label, hint, value, onApply }: TypedProps) {
  const { weekTab } = useAllTexts();
  const [draft, setDraft] = useState<string>();
  function apply() {
    if (draft !== undefined) onApply(draft.trim());
    setDraft(undefined);
  }
  return (
    <Form onSubmit={apply}>
      <TextField label={label} hint={hint} value={draft ?? value} onChange={setDraft} onBlur={apply} />
      <Row>
        <Button size="small" type="submit">
          {weekTab.apply}
        </Button>
      </Row>
    </Form>
  );
}
