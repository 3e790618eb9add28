import type { Language } from "../languages";

export { audit } from "./audit";
export { cli } from "./cli";
export { events } from "./events";
export { objectives } from "./events-court";
export { companions } from "./companions";
export { excel } from "./excel";
export { files } from "./files";
export { gravity } from "./gravity";
export { sheets } from "./sheets";
export { months } from "./months";
export { accounts, check, grid, pane, start, tools } from "./pane";
export { tabs } from "./tabs";
export { work } from "./work";
export { setup } from "./setup";
export { problems } from "./problems";
export { intake } from "./intake";
export { delivery, setupTab } from "./setup-tab";
export { weekTab } from "./week-tab";
export { reportTab } from "./report-tab";
export { courtTab } from "./court-tab";

export const language: Language = "fr";
