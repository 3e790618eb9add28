import { useEffect, useRef, useState } from "react";
import { groupBy } from "../../game/grouping";
import type { Offer } from "../../game/offers";
import type { Wording } from "../../game/orders/order";
import type { UnitVerb } from "../../game/orders/verbs";
import type { StationId } from "../../game/state/land";
import { say } from "../../i18n/catalogue";
import type { Atlas } from "../map/atlas";
import { useTexts } from "../store";
import { Note } from "../ui/Card";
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

/** A verb, then its target, then its detail: but only where there is a choice. */
export function Chooser({ atlas, near, offers, onChoose }: Props) {
  const texts = useTexts();
  const { ordersTab } = texts;
  const [[verb, target], setChosen] = useState<[UnitVerb?, string?]>([]);
  const verbs = groupBy(offers, (offer) => offer.verb);
  function nearestFirst(among: readonly Offer[] | undefined, field: keyof Wording) {
    const ranked = [...groupBy(among ?? [], (offer) => offer[field])].map(([cell, own]) => ({
      cell,
      own,
      away: remoteness(atlas, near, cell),
    }));
    return new Map(ranked.sort((a, b) => a.away - b.away).map(({ cell, own }) => [cell, own]));
  }
  const targets = nearestFirst(verb && verbs.get(verb), "target");

  function chipFor(label: string, among: Offer[], narrow?: () => void, hint?: string): Chip {
    const [only, second] = among as [Offer, Offer?];
    const doubt = second ? undefined : only.doubts[0];
    return {
      label,
      hint: doubt ? say(texts.problems, doubt)[0] : hint,
      icon: doubt && "warning",
      onPress: () => (second || only.verb === "free" ? narrow?.() : onChoose(only)),
    };
  }

  const inWords = (cell: string) => cellInWords(atlas, texts, cell) || "—";
  const back = (label: string, chosen: [UnitVerb?]): Chip => ({
    label,
    icon: "back",
    isDown: true,
    onPress: () => setChosen(chosen),
  });
  function chips(): Chip[] {
    if (!verb) {
      return [...verbs].map(([one, among]) =>
        chipFor(ordersTab.verbs[one][0], among, () => setChosen([one]), ordersTab.verbs[one][1]),
      );
    }
    if (verb === "free") return [back(ordersTab.verbs[verb][0], [])];
    if (target === undefined) {
      const choices = [...targets].map(([one, among]) =>
        chipFor(inWords(one), among, () => setChosen([verb, one])),
      );
      return [back(ordersTab.verbs[verb][0], []), ...choices];
    }
    const details = [...nearestFirst(targets.get(target), "detail")].map(([one, among]) =>
      chipFor(inWords(one), among.slice(0, 1)),
    );
    return [back(inWords(target), [verb]), ...details];
  }

  if (offers.length === 0) return <Note>{ordersTab.nothingOffered}</Note>;
  const hint = verb ? ordersTab.verbs[verb][1] : verbs.has("move") && ordersTab.pointToMove;
  const [free] = (verb === "free" && verbs.get(verb)) || [];
  return (
    <>
      <Narrowing step={`${verb}/${target}`} chips={chips()} hint={hint || ""} />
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
function Narrowing({ step, chips, hint }: { step: string; chips: Chip[]; hint: string }) {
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
