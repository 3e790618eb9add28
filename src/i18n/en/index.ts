export { cli } from "./cli";
export { excel } from "./excel";
export { gravity } from "./gravity";
