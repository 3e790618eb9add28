export { forecast } from "./forecast";
export { mapTab } from "./map-tab";
export { ordersTab } from "./orders-tab";
