import { Button } from "@fluentui/react-components";
import { isError } from "../../game/findings";
import type { Orders } from "../../game/state/orders";
import type { OpenPlayer } from "../../sheets/open";
import { locate } from "../../sheets/reading";
import { useAllTexts } from "../all-texts";
import { isAboutRow } from "../court/RowFindings";
import { type Atlas, familyName, placeName, unitCalled } from "../map/atlas";
import { focusOn } from "../map/focus";
import { Heading, Link, Part } from "../map/Page";
import { Legend, TownSign, UnitSign } from "../map/Signs";
import { titleOf, valuesOf } from "../map/UnitPage";
import { showTab, usePane } from "../store";
import { Row } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Icon } from "../ui/Icon";
import { Paged } from "../ui/Paged";
import { useTones } from "../ui/tones";
import { useNumbers } from "../ui/useNumbers";
import { useLetterDraft } from "./letter-draft";
import { actionInWords, SLOTS } from "./wording";

export interface SheetProps {
  readonly sheet: OpenPlayer;
  readonly atlas: Atlas;
}

/** Forces and then personalities. One that goes with its force is listed only if it has an action of its own. */
function listed({ sheet, atlas }: SheetProps) {
  const rows = sheet.orders.units.flatMap((row, index) => {
    const unit = unitCalled(atlas, row.unit);
    return unit && (!unit.within || row.action1 || row.action2) ? [{ row, index, unit }] : [];
  });
  return (["army", "troop", "personality"] as const).flatMap((kind) =>
    rows.filter(({ unit }) => unit.kind === kind),
  );
}

/** Everything that takes orders, with those that it has been given. */
export function Roster({ sheet, atlas }: SheetProps) {
  const texts = useAllTexts();
  const { ordersTab } = texts;
  const numbers = useNumbers();
  const { view, orders } = sheet;
  const draft = useLetterDraft(view);
  return (
    <>
      <Heading title={ordersTab.title} under={ordersTab.howTo} />
      <Part title={ordersTab.units}>
        <Paged items={listed({ sheet, atlas })}>
          {({ row, index, unit }) => {
            const actions = SLOTS.map((slot) => actionInWords(atlas, texts, row, slot)).filter(Boolean);
            return (
              <Link
                sign={<UnitSign atlas={atlas} unit={unit} />}
                title={titleOf(unit)}
                under={
                  actions.join(" + ") ||
                  dotted(placeName(atlas, unit.station), valuesOf(atlas, unit, numbers))
                }
                onClick={() => focusOn({ unit: unit.code })}
              >
                <Verdict sheet={sheet} list="units" index={index} isGiven={actions.length > 0} />
              </Link>
            );
          }}
        </Paged>
      </Part>
      <Part title={ordersTab.settlements}>
        <Paged items={orders.settlements}>
          {({ station, target }, index) => {
            const town = atlas.towns.get(Number(station));
            return (
              <Link
                sign={town && <TownSign atlas={atlas} town={town} />}
                title={placeName(atlas, Number(station))}
                under={target ? ordersTab.trains(target) : ordersTab.noOrders}
                onClick={() => focusOn({ station: Number(station) })}
              >
                <Verdict sheet={sheet} list="settlements" index={index} isGiven={target !== ""} />
              </Link>
            );
          }}
        </Paged>
      </Part>
      <Part title={ordersTab.letters}>
        <Paged items={orders.letters}>
          {({ to, by, route }, index) => (
            <Link
              sign={<Icon name="letter" size={24} />}
              title={texts.courtTab.letterTo(familyName(atlas, to))}
              under={dotted(by, route)}
              onClick={() => focusOn({ letter: index })}
            >
              <Verdict sheet={sheet} list="letters" index={index} isGiven />
            </Link>
          )}
        </Paged>
        <Row>
          <Button icon={<Icon name="letter" />} onClick={() => focusOn({ letter: orders.letters.length })}>
            {draft.text ? ordersTab.finishLetter : ordersTab.newLetter}
          </Button>
        </Row>
      </Part>
      <Button appearance="primary" icon={<Icon name="checklist" />} onClick={() => showTab("check")}>
        {ordersTab.lastCheck}
      </Button>
      <Legend atlas={atlas} owner={view.player.id} />
    </>
  );
}

/** The worst that the checker says of a row. */
function Verdict({
  sheet,
  list,
  index,
  isGiven,
}: {
  sheet: OpenPlayer;
  list: keyof Orders;
  index: number;
  isGiven: boolean;
}) {
  const { gravity, ordersTab } = useAllTexts();
  const tones = useTones();
  const at = locate(sheet.reading, { list, index, field: "" });
  const found = usePane((pane) => pane.findings).filter((it) => isAboutRow(it, at));
  const worst = (found.find(isError) ?? found[0])?.gravity;
  if (!worst && !isGiven) return null;
  return (
    <span
      role="img"
      aria-label={worst ? gravity[worst] : ordersTab.given}
      className={tones[worst ?? "check"]}
      style={{ display: "flex", color: "var(--tone)" }}
    >
      <Icon name={worst ?? "check"} />
    </span>
  );
}

/** After the last one it goes back to the list. */
export function NextUnit({ after, ...props }: SheetProps & { after: number }) {
  const { ordersTab } = useAllTexts();
  const rows = listed(props);
  const force = unitCalled(props.atlas, props.sheet.orders.units[after]?.unit)?.within;
  const own = rows.findIndex(({ index }) => index === after);
  const next = rows[1 + (own >= 0 ? own : rows.findIndex(({ unit }) => unit.code === force))];
  return (
    <Button
      icon={<Icon name="forward" />}
      aria-label={ordersTab.nextUnit}
      title={ordersTab.nextUnit}
      onClick={() => focusOn({ unit: next?.unit.code })}
    />
  );
}
