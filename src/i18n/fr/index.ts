export { cli } from "./cli";
export { excel } from "./excel";
export { files } from "./files";
export { gravity } from "./gravity";
export { sheets } from "./sheets";
