import type { Words } from "../../../rules/words";

/** A station's terrain is free text. These are the words for which the map has a drawing. */
export type Landscape = keyof typeof LANDSCAPES;
export const LANDSCAPES = {
  sea: ["mar", "océano", "alta mar", "naval", "lago"],
  shore: ["costa", "isla", "playa", "puerto"],
  mountain: ["montaña", "montañas", "monte", "sierra", "paso"],
  hill: ["colina", "colinas"],
  forest: ["bosque", "bosques", "selva"],
  paddy: ["arrozal", "arrozales", "campos"],
  marsh: ["pantano", "marisma", "ciénaga"],
  river: ["río", "vado"],
  waste: ["yermo", "desierto"],
  plain: ["llanura", "llano", "pradera", "estepa"],
} as const satisfies Words<string>;

interface Motif {
  /** An SVG path about 30 wide, around the origin. */
  readonly path: string;
  /** The share of the spots that get one. */
  readonly density: number;
  readonly wash?: "rock" | "leaf";
}

export const MOTIFS: Record<Landscape, Motif> = {
  sea: { path: "M-12 2q3-6 6 0q3-6 6 0q3-6 6 0q3-6 6 0M-6-3q3-6 6 0q3-6 6 0", density: 0.13 },
  shore: { path: "M-6 0h2M0-2h2M5 1h2", density: 0.3 },
  mountain: {
    path: "M-16 9Q-9 3-5-8Q-3-14 0-10Q3-3 5-1Q7-7 9-4Q12 5 17 9M-3-9q1 7-3 13M5-1q1 4 3 7",
    density: 0.9,
    wash: "rock",
  },
  hill: { path: "M-14 5Q-6-8 3 5M0 1Q7-6 14 5", density: 0.6, wash: "leaf" },
  forest: {
    path: "M-7-3Q-6-10 0-10Q6-10 7-3Q0-5-7-3M-11 3Q-8-3-2 0Q-5 3-11 3M2 1Q8-3 11 3Q5 4 2 1M0-4q-2 6 1 13",
    density: 0.95,
    wash: "leaf",
  },
  paddy: { path: "M-9-5h20l-3 10h-20zM-10.5 0h20M-2-5l-3 10M4-5l-3 10", density: 0.6 },
  marsh: { path: "M-10 4h20M-5 7h11M0 4v-9M-3 4l-3-7M3 4l3-7", density: 0.7 },
  river: { path: "M-12-2q4-4 8 0t8 0t8 0M-9 3q4-4 8 0t8 0", density: 0.4 },
  waste: { path: "M0 8v-9l-6-6M0 2l6-6v-4M-3-4v-5M-7 8h14", density: 0.5 },
  plain: { path: "M-4 3l-2-4M0 3v-6M4 3l2-4", density: 0.22 },
};
