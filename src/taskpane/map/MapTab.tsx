import { useAllTexts } from "../all-texts";
import { PlayerMap } from "../orders/PlayerMap";
import { soundMaster, usePane } from "../store";
import { Banner } from "../ui/Banner";
import { Column } from "../ui/Card";
import MasterMap from "./MasterMap";

export default function MapTab() {
  const { mapTab } = useAllTexts();
  const opened = usePane((pane) => pane.opened);
  const campaign = usePane(soundMaster)?.campaign;
  if (opened?.kind === "player" && opened.sound && opened.view.stations.length > 0)
    return <PlayerMap sheet={opened} />;
  if (campaign && campaign.stations.length > 0) return <MasterMap campaign={campaign} />;
  return (
    <Column>
      <Banner tone="warning" title={mapTab.unsound} />
    </Column>
  );
}
