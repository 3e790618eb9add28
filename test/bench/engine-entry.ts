export { resolve } from "../../src/game/resolve";
export { viewFor } from "../../src/game/view";
