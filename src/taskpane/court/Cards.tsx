import { makeStyles, tokens } from "@fluentui/react-components";
import { groupBy } from "../../game/grouping";
import type { Card, CardDesign } from "../../game/state/cards";
import { SLOTS, slotOf } from "../../rules/cards";
import { useAllTexts } from "../all-texts";
import { Note } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import { inks } from "../ui/theme";
import type { CourtProps } from "./CourtTab";
import { placeOf } from "./names";

const useStyles = makeStyles({
  spread: { display: "grid", gridTemplateColumns: "repeat(auto-fill, minmax(200px, 1fr))", gap: "8px" },
  card: {
    display: "grid",
    alignContent: "start",
    gap: "2px",
    padding: "8px 10px",
    borderTop: `3px solid ${inks.gold}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: inks.paper,
    fontSize: "13px",
    lineHeight: "18px",
  },
  name: { font: `600 15px/20px ${inks.serif}` },
});

export function Cards({ view }: CourtProps) {
  const styles = useStyles();
  const { courtTab } = useAllTexts();
  const designs = new Map(view.deck.map((design) => [design.name, design]));
  const names = new Map(view.personalities.map(({ code, name }) => [code, `${name} (${code})`]));
  const holderOf = ({ unit, settlement }: Card) =>
    unit ? (names.get(unit) ?? unit) : settlement === null ? courtTab.hand : placeOf(view, settlement);
  const piles = [...groupBy(view.cards, holderOf)].sort(
    ([a], [b]) => Number(b === courtTab.hand) - Number(a === courtTab.hand),
  );
  return (
    <Fold title={courtTab.cards} count={view.cards.length + view.hazards.length}>
      <Note>{courtTab.cardsAre}</Note>
      <Paged items={piles}>
        {([holder, cards]) => {
          const held = cards.flatMap(({ name }) => designs.get(name) ?? []);
          const free = SLOTS.filter((slot) => !held.some((design) => slotOf(design) === slot));
          return (
            <Entry
              title={holder}
              aside={cards[0]?.unit && courtTab.freeSlots(free.map((slot) => courtTab.slots[slot]))}
            >
              <div className={styles.spread}>
                {held.map((design, at) => (
                  <Face key={at} design={design} />
                ))}
              </div>
            </Entry>
          );
        }}
      </Paged>
      <Paged items={view.hazards}>
        {({ kind, station, until }) => (
          <Entry
            title={`${courtTab.hazards[kind]} · ${placeOf(view, station)}`}
            aside={until !== null && courtTab.until(until)}
          />
        )}
      </Paged>
    </Fold>
  );
}

function Face({ design }: { design: CardDesign }) {
  const styles = useStyles();
  const { courtTab } = useAllTexts();
  const { name, kind, text, range, lasting, minDiplo } = design;
  const traits = [
    courtTab.cardKinds[kind],
    kind !== "event" && courtTab.inSlot(courtTab.slots[slotOf(design)]),
    lasting ? courtTab.lasting : courtTab.singleUse,
    kind === "magic" && courtTab.ranges[range],
    minDiplo > 0 && `Diplo ${minDiplo}+`,
  ];
  return (
    <div className={styles.card}>
      <span className={styles.name}>{name}</span>
      <Note>{dotted(...traits)}</Note>
      {text}
    </div>
  );
}
