import type { Language } from "../languages";

export { audit } from "./audit";
export { companions } from "./companions";
export { excel } from "./excel";
export { files } from "./files";
export { gravity } from "./gravity";
export { sheets } from "./sheets";
export { months } from "./months";
export { accounts, check, grid, pane, start, tools } from "./pane";
export { tabs } from "./tabs";
export { work } from "./work";
export { problems } from "./problems";

export const language: Language = "es";
