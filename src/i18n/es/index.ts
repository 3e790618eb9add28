export { excel } from "./excel";
export { gravity } from "./gravity";
