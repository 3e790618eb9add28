import { useMemo, useState } from "react";
import { standings } from "../../game/court/scoreboard";
import type { Campaign } from "../../game/state/campaign";
import { type View, viewFor } from "../../game/view";
import type { OpenPlayer } from "../../sheets/open";
import { useAllTexts } from "../all-texts";
import { usePane } from "../store";
import { Banner } from "../ui/Banner";
import { Column } from "../ui/Card";
import { Fold } from "../ui/Fold";
import { Picker } from "../ui/Picker";
import { Table } from "../ui/Table";
import { Cards } from "./Cards";
import { Decrees } from "./Decrees";
import { Missions, Objective } from "./Goals";
import { Household } from "./Household";
import { Letters } from "./Letters";
import { Proposals } from "./Proposals";
import { Titles, Treaties } from "./Treaties";

export interface CourtProps {
  readonly view: View;
  /** The player's workbook, where answers are written. The master only looks. */
  readonly sheet?: OpenPlayer;
}

export default function CourtTab() {
  const { courtTab } = useAllTexts();
  const opened = usePane((pane) => pane.opened);
  if (opened?.kind === "player") {
    return (
      <Column>
        <Court view={opened.view} sheet={opened} />
      </Column>
    );
  }
  if (opened?.kind !== "master") return null;
  return (
    <Column>
      {opened.sound ? (
        <Courts campaign={opened.campaign} />
      ) : (
        <Banner tone="warning" title={courtTab.unsound} />
      )}
    </Column>
  );
}

function Courts({ campaign }: { campaign: Campaign }) {
  const { courtTab } = useAllTexts();
  const { players } = campaign;
  const [chosen, setChosen] = useState("");
  const player = players.find(({ id }) => id === chosen) ?? players[0];
  const view = useMemo(() => player && viewFor(campaign, player.id), [campaign, player]);
  const objectives = new Map(players.map(({ id, objective }) => [id, objective]));
  const ranked = standings(players);
  return (
    <>
      <Fold title={courtTab.standings} count={ranked.length}>
        <Table
          headers={courtTab.standingColumns}
          rows={ranked.map(({ place, player: id, family, points }) => [
            `${place}. ${family}`,
            objectives.get(id) ?? "—",
            points,
          ])}
        />
      </Fold>
      <Picker
        label={courtTab.courtOf}
        value={player?.id ?? ""}
        options={players.map(({ id, family }) => [id, family])}
        onChange={setChosen}
      />
      {view && <Court key={view.player.id} view={view} />}
    </>
  );
}

function Court({ view, sheet }: CourtProps) {
  return (
    <>
      <Proposals view={view} sheet={sheet} />
      <Objective view={view} sheet={sheet} />
      <Missions view={view} sheet={sheet} />
      <Letters view={view} sheet={sheet} />
      <Household view={view} sheet={sheet} />
      <Cards view={view} />
      <Treaties view={view} />
      <Titles view={view} />
      {sheet && <Decrees sheet={sheet} />}
    </>
  );
}
