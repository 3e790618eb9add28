import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { incomeOf } from "../../game/board/accounts";
import { endOf } from "../../game/roads";
import type { Station } from "../../game/state/land";
import { useAllTexts } from "../all-texts";
import { Note, Row } from "../ui/Card";
import { dotted } from "../ui/dotted";
import { familyName, placeName } from "./atlas";
import { focusOn } from "./focus";
import { Figures, Heading, Part } from "./Page";
import { TownSign } from "./Signs";
import { LastTurn, type PageProps, UnitLinks } from "./UnitPage";

interface Props extends PageProps {
  readonly station: Station;
  /** Its settlement's orders, if it takes any. */
  readonly children?: ReactNode;
}

export function StationPage({ atlas, station: { id, terrain, defence }, children }: Props) {
  const { mapTab, courtTab } = useAllTexts();
  const town = atlas.towns.get(id);
  const settlement = atlas.board.settlements.get(id);
  const owner = town ? town.owner : atlas.holder(id);
  const here = atlas.tokens.filter(({ station }) => station === id);
  const links = (title: string, sighted: boolean) => (
    <UnitLinks
      atlas={atlas}
      title={title}
      units={here.filter(({ seen }) => (seen !== undefined) === sighted)}
    />
  );
  return (
    <>
      <Heading
        sign={town && <TownSign atlas={atlas} town={town} />}
        title={placeName(atlas, id)}
        under={dotted(
          town && mapTab.settlements[town.type],
          settlement?.castle && mapTab.castle,
          terrain,
          owner ? mapTab.heldBy(familyName(atlas, owner)) : mapTab.nobodys,
        )}
      />
      {town?.since !== undefined && <Note>{mapTab.ownerKnown(town.since)}</Note>}
      {settlement && (
        <Figures
          figures={[
            [mapTab.income, incomeOf(settlement) ?? "—"],
            [mapTab.defence, settlement.defence],
            ...(settlement.siegeTurns > 0 ? [[mapTab.siegeTurns, settlement.siegeTurns] as const] : []),
          ]}
        />
      )}
      {!town && defence > 0 && <Figures figures={[[mapTab.defence, defence]]} />}
      {atlas.board.hazards
        .filter(({ station }) => station === id)
        .map(({ kind, owner, until }, at) => (
          <Note key={at}>
            {dotted(courtTab.hazards[kind], familyName(atlas, owner), until && courtTab.until(until))}
          </Note>
        ))}
      {children}
      {links(mapTab.unitsHere, false)}
      {links(mapTab.seenHere, true)}
      <LastTurn lines={atlas.lines.filter(({ stations }) => endOf(stations) === id)} />
      <Part title={mapTab.neighbours}>
        <Row>
          {atlas.board.roads.any(id).map((next) => (
            <Button key={next} size="small" onClick={() => focusOn({ station: next })}>
              {dotted(placeName(atlas, next), !atlas.board.roads.land(id).includes(next) && mapTab.bySea)}
            </Button>
          ))}
        </Row>
      </Part>
    </>
  );
}
