export { gravity } from "./gravity";
