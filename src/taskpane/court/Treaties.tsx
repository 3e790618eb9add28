import { useAllTexts } from "../all-texts";
import { dotted } from "../ui/dotted";
import { Entry } from "../ui/Entry";
import { Fold } from "../ui/Fold";
import { Paged } from "../ui/Paged";
import type { CourtProps } from "./CourtTab";
import { familyOf } from "./names";

export function Treaties({ view }: CourtProps) {
  const { courtTab } = useAllTexts();
  return (
    <Fold title={courtTab.treaties} count={view.pacts.length}>
      <Paged items={view.pacts}>
        {({ kind, from, to, turn }) => {
          const isOwn = from === view.player.id;
          const words = courtTab.pacts[kind][isOwn ? "given" : "received"];
          return <Entry title={words(familyOf(view, isOwn ? to : from))} aside={courtTab.since(turn)} />;
        }}
      </Paged>
    </Fold>
  );
}

export function Titles({ view }: CourtProps) {
  const { courtTab } = useAllTexts();
  const clans = new Map(view.houses.map(({ id, clan }) => [id, clan]));
  return (
    <Fold title={courtTab.titles} count={view.titles.length}>
      <Paged items={view.titles}>
        {({ office, player, until }) => (
          <Entry
            title={familyOf(view, player)}
            aside={dotted(
              courtTab.offices[office],
              office === "champion" && clans.get(player),
              until !== null && courtTab.until(until),
            )}
          />
        )}
      </Paged>
    </Fold>
  );
}
