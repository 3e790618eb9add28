import type { Texts } from "../languages";

export const months: Texts["months"] = {
  hare: "Lièvre",
  dragon: "Dragon",
  snake: "Serpent",
  horse: "Cheval",
  sheep: "Mouton",
  monkey: "Singe",
  rooster: "Coq",
  dog: "Chien",
  pig: "Cochon",
  rat: "Rat",
  ox: "Bœuf",
  tiger: "Tigre",
};
