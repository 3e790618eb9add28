import { Button } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { isError } from "../../game/findings";
import { carriersOf, giftsFor, letterFindings, letterRoutes } from "../../game/letter-offers";
import { type Courier, COURIERS } from "../../game/orders/verbs";
import { writeRoute } from "../../game/roads";
import { BLANK_LETTER_ORDERS, type LetterOrders } from "../../game/state/orders";
import { say } from "../../i18n/catalogue";
import { meanings, spell } from "../../rules/words";
import { useAllTexts } from "../all-texts";
import { othersOf } from "../court/names";
import { placeName } from "../map/atlas";
import { focusOn } from "../map/focus";
import { Heading } from "../map/Page";
import { Banner } from "../ui/Banner";
import { Note, Row } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Picker } from "../ui/Picker";
import { Fields } from "../ui/TextField";
import { amend } from "./amend";
import { CellField } from "./CellField";
import type { Writing } from "./pointing";
import type { SheetProps } from "./Roster";

/** What a cell holds stays among the options of its list, even if it was typed and is not on offer. */
const withTyped = (typed: string, options: (readonly [string, string])[]) =>
  options.some(([value]) => value === typed) ? options : [[typed, typed || "—"] as const, ...options];

export function LetterPage({ sheet: { view, orders }, atlas, writing }: SheetProps & { writing: Writing }) {
  const { ordersTab, problems } = useAllTexts();
  const { index, isNew, letter, courier, change, dropDraft } = writing;
  const [wasRefused, setRefused] = useState(false);
  const { to, by, route } = letter;
  const findings = useMemo(() => letterFindings(view, orders, index, letter), [view, orders, index, letter]);
  const gifts = useMemo(
    () => giftsFor(view, orders, index, { to, by, route }),
    [view, orders, index, to, by, route],
  );
  const others = othersOf(view);
  const carriers = carriersOf(view);

  /** Another addressee or another courier needs another route. */
  function readdress(to: string, by: Courier = "messenger") {
    const route = by === "personality" ? carriers[0]?.code : writeRoute(letterRoutes(view, to, by)[0] ?? []);
    change({ to, by: spell(COURIERS, by), route: route ?? "", ...(by === "pigeon" && { gift: "" }) });
  }

  function finish(cells: LetterOrders | undefined) {
    if (cells) void amend({ list: "letters", index, cells });
    if (isNew) dropDraft();
    focusOn({});
  }

  return (
    <>
      <Heading title={isNew ? ordersTab.newLetter : ordersTab.letter} />
      <Fields>
        <Picker
          label={ordersTab.to}
          value={letter.to}
          options={withTyped(
            letter.to,
            others.map(({ id, family, clan }) => [id, `${family} (${clan})`]),
          )}
          onChange={(to) => readdress(to, courier)}
        />
        <Picker<string>
          label={ordersTab.by}
          value={courier ?? letter.by}
          options={withTyped(
            courier ?? letter.by,
            meanings(COURIERS).map((one) => [one, ordersTab.couriers[one][0]]),
          )}
          onChange={(by) => readdress(letter.to, by as Courier)}
        />
      </Fields>
      {courier && <Note>{ordersTab.couriers[courier][1]}</Note>}
      {courier === "personality" ? (
        <Picker
          label={ordersTab.carrier}
          value={letter.route}
          options={withTyped(
            letter.route,
            carriers.map(({ code, name, station }) => [code, dotted(code, name, placeName(atlas, station))]),
          )}
          onChange={(route) => change({ route })}
        />
      ) : (
        letter.to && (
          <CellField
            label={ordersTab.route}
            hint={writing.routes.length > 0 ? ordersTab.pointToRoute : ordersTab.noAddress}
            value={letter.route}
            onCommit={(route) => change({ route })}
          />
        )
      )}
      <CellField
        long
        eager={isNew}
        label={ordersTab.text}
        value={letter.text}
        onCommit={(text) => change({ text })}
      />
      {(gifts.length > 0 || letter.gift) && (
        <Picker
          label={ordersTab.enclose}
          value={letter.gift}
          options={withTyped(letter.gift, [
            ["", "—"],
            ...gifts.map(({ subject: { name } }) => [name, name] as const),
          ])}
          onChange={(gift) => change({ gift })}
        />
      )}
      <Row>
        <Button
          appearance="primary"
          onClick={() =>
            isNew && findings.some(isError) ? setRefused(true) : finish(isNew ? letter : undefined)
          }
        >
          {isNew ? ordersTab.addLetter : ordersTab.done}
        </Button>
        <Button onClick={() => finish(isNew ? undefined : BLANK_LETTER_ORDERS)}>
          {ordersTab.discardLetter}
        </Button>
      </Row>
      <div aria-live="polite" style={{ display: "grid", gap: 8 }}>
        {findings
          .filter((finding) => !isNew || wasRefused || !isError(finding))
          .map(({ gravity, problem }, at) => {
            const [what, mend] = say(problems, problem);
            return <Banner key={at} tone={gravity} title={what} text={mend} />;
          })}
      </div>
    </>
  );
}
