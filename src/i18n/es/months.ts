import { type Month, MONTHS } from "../../rules/calendar";

export const months = Object.fromEntries(Object.entries(MONTHS).map(([id, [name]]) => [id, name])) as Record<
  Month,
  string
>;
