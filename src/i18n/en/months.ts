import type { Texts } from "../languages";

export const months: Texts["months"] = {
  hare: "Hare",
  dragon: "Dragon",
  snake: "Snake",
  horse: "Horse",
  sheep: "Sheep",
  monkey: "Monkey",
  rooster: "Rooster",
  dog: "Dog",
  pig: "Pig",
  rat: "Rat",
  ox: "Ox",
  tiger: "Tiger",
};
