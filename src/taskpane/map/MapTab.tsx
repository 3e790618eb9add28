import { isError } from "../../game/findings";
import { PlayerMap } from "../orders/PlayerMap";
import { usePane } from "../store";
import { Banner } from "../ui/Banner";
import { Column } from "../ui/Card";
import MasterMap from "./MasterMap";
import { useAllTexts } from "../all-texts";

export default function MapTab() {
  const { mapTab } = useAllTexts();
  const opened = usePane((pane) => pane.opened);
  const hasErrors = usePane(({ findings }) => findings.some(isError));
  if (opened?.kind === "player" && opened.sound && opened.view.stations.length > 0)
    return <PlayerMap sheet={opened} />;
  if (opened?.kind === "master" && opened.sound && !hasErrors && opened.campaign.stations.length > 0)
    return <MasterMap campaign={opened.campaign} />;
  return (
    <Column>
      <Banner tone="warning" title={mapTab.unsound} />
    </Column>
  );
}
