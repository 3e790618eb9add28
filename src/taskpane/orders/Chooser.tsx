import { useEffect, useRef, useState } from "react";
import { groupBy } from "../../game/grouping";
import type { Offer } from "../../game/offers";
import type { Wording } from "../../game/orders/order";
import { findNamed } from "../../game/orders/reading";
import type { UnitVerb } from "../../game/orders/verbs";
import type { StationId } from "../../game/state/land";
import { say } from "../../i18n/catalogue";
import { useAllTexts } from "../all-texts";
import { type Atlas, unitCalled } from "../map/atlas";
import { valuesOf } from "../map/UnitPage";
import { Note } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { useNumbers } from "../ui/useNumbers";
import { CellField } from "./CellField";
import { type Chip, Chips } from "./Chips";
import { remoteness } from "./nearness";
import { cellInWords } from "./wording";

interface Props {
  readonly atlas: Atlas;
  /** Where the unit will be. */
  readonly near: StationId | undefined;
  readonly offers: readonly Offer[];
  readonly onChoose: (offer: Offer) => void;
}

/** A verb, then its target, then its detail if there is a choice of one. */
export function Chooser({ atlas, near, offers, onChoose }: Props) {
  const texts = useAllTexts();
  const { ordersTab } = texts;
  const numbers = useNumbers();
  const [[verb, target], setChosen] = useState<[UnitVerb?, string?]>([]);
  const verbs = groupBy(offers, (offer) => offer.verb);
  const ofVerb = (verb && verbs.get(verb)) ?? [];
  const cardText = (name: string | undefined) => findNamed(atlas.board.deck, name ?? "")?.text;

  function taking(offer: Offer): Omit<Chip, "label"> {
    const [doubt] = offer.doubts;
    const warning = doubt && { icon: "warning" as const, hint: say(texts.problems, doubt)[0] };
    return { ...warning, onPress: () => onChoose(offer) };
  }

  function choices(among: readonly Offer[], field: keyof Wording): Chip[] {
    return [...groupBy(among, (offer) => offer[field])]
      .map(([cell, own]) => ({ cell, own: own as [Offer, ...Offer[]], away: remoteness(atlas, near, cell) }))
      .sort((a, b) => a.away - b.away)
      .map(({ cell, own }) => {
        const unit = unitCalled(atlas, cell);
        const label = dotted(cellInWords(atlas, texts, cell), unit && valuesOf(atlas, unit, numbers)) || "—";
        const narrows = field === "target" && own.length > 1;
        return {
          label,
          hint: cardText(cell),
          ...(narrows ? { onPress: () => setChosen([verb, cell]) } : taking(own[0])),
        };
      });
  }

  function chips(): Chip[] {
    if (!verb) {
      return [...verbs].map(([one, among]) => {
        const [label, hint] = ordersTab.verbs[one];
        const bare = among.find((offer) => !offer.target);
        return { label, hint, ...(bare ? taking(bare) : { onPress: () => setChosen([one]) }) };
      });
    }
    const back = { icon: "back", isDown: true } as const;
    if (target === undefined) {
      const targets = verb === "free" ? [] : choices(ofVerb, "target");
      return [{ ...back, label: ordersTab.verbs[verb][0], onPress: () => setChosen([]) }, ...targets];
    }
    const details = choices(
      ofVerb.filter((offer) => offer.target === target),
      "detail",
    );
    return [
      { ...back, label: cellInWords(atlas, texts, target), onPress: () => setChosen([verb]) },
      ...details,
    ];
  }

  /** What a new player is likeliest to miss. */
  function advice(): string | undefined {
    if (verb) return cardText(target) ?? ordersTab.verbs[verb][1];
    if (verbs.has("move")) return ordersTab.pointToMove;
    if (verbs.has("leave")) return ordersTab.goesWithItsForce;
    if (verbs.has("leaveCastle")) return ordersTab.leaveToMove;
    return verbs.has("attack") ? ordersTab.attackToFight : undefined;
  }

  if (offers.length === 0) return <Note>{ordersTab.nothingOffered}</Note>;
  const [free] = verb === "free" ? ofVerb : [];
  return (
    <>
      <Narrowing step={`${verb}/${target}`} chips={chips()} hint={advice()} />
      {free && (
        <CellField
          label={ordersTab.ownWords}
          value=""
          onCommit={(words) => words && onChoose({ ...free, target: words })}
        />
      )}
    </>
  );
}

/** Keeps the keyboard's place while one set of choices gives way to the next. */
function Narrowing({ step, chips, hint }: { step: string; chips: Chip[]; hint?: string }) {
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef(step);
  useEffect(() => {
    if (shown.current !== step) box.current?.querySelector("button")?.focus();
    shown.current = step;
  }, [step]);
  return (
    <div ref={box} style={{ display: "grid", gap: 6 }}>
      <Chips key={step} chips={chips} />
      {hint && <Note>{hint}</Note>}
    </div>
  );
}
