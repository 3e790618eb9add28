import { type ComponentType, lazy } from "react";
import { allTexts } from "./all-texts";
import { CheckTab } from "./check/CheckTab";
import { StartTab } from "./start/StartTab";
import { gameOf, type Pane, rokuganOf, type TabId, usePane } from "./store";
import type { IconName } from "./ui/Icon";

export interface Tab {
  /** Also the key of its label in the `tabs` topic. */
  readonly id: TabId;
  readonly icon: IconName;
  readonly offered: (pane: Pane) => boolean;
  /** Fills a scrolling area of a definite height. */
  readonly Body: ComponentType;
}

/** Fetches a tab's sentences beside its code, not after it. */
const withTexts = (load: () => Promise<{ default: ComponentType }>) =>
  lazy(async () => (await Promise.all([load(), allTexts(usePane.getState().language)]))[0]);

const isGame = (pane: Pane) => gameOf(pane) !== undefined;
const isGameOnPage = (pane: Pane) => isGame(pane) && pane.door === "page";
const isRokugan = (pane: Pane) => rokuganOf(pane) !== undefined;
const isMaster = ({ opened }: Pane) => opened?.kind === "master";

/** In the order shown. The pane opens on the first one on offer, unless another is asked for. */
export const TABS: readonly Tab[] = [
  { id: "start", icon: "banner", offered: (pane) => !isGame(pane), Body: StartTab },
  { id: "sheets", icon: "sheet", offered: isGameOnPage, Body: lazy(() => import("./grid/SheetsTab")) },
  { id: "check", icon: "checklist", offered: isGame, Body: CheckTab },
  { id: "week", icon: "hourglass", offered: isMaster, Body: withTexts(() => import("./week/WeekTab")) },
  { id: "report", icon: "letter", offered: isRokugan, Body: withTexts(() => import("./report/ReportTab")) },
  { id: "map", icon: "map", offered: isRokugan, Body: withTexts(() => import("./map/MapTab")) },
  { id: "battle", icon: "swords", offered: isRokugan, Body: withTexts(() => import("./forecast/BattleTab")) },
  { id: "court", icon: "gate", offered: isRokugan, Body: withTexts(() => import("./court/CourtTab")) },
  {
    id: "accounts",
    icon: "coin",
    offered: isRokugan,
    Body: withTexts(() => import("./accounts/AccountsTab")),
  },
  { id: "workbook", icon: "scroll", offered: isGame, Body: lazy(() => import("./tools/WorkbookTab")) },
  // The start tab asks for it too.
  {
    id: "setup",
    icon: "people",
    offered: (pane) => isMaster(pane) || pane.tab === "setup",
    Body: withTexts(() => import("./setup/SetupTab")),
  },
];
