/** The 24 heroic opportunities, in the order of the text. */
import type { Bilingual } from "../words";
import type { Engagement } from "./table";

export const OPPORTUNITY_NAMES = {
  attackArchers: ["Ataque a los arqueros", "Attaque des archers"],
  attackShugenja: ["Ataque a los shugenja", "Attaque des shugenja"],
  breakLines: ["Romper las líneas", "Briser les lignes ennemies"],
  challenge: ["Reto a duelo", "Défi en duel"],
  overwhelm: ["Aplastamiento", "Écrasement"],
  ram: ["Embestida naval", "Éperonnage"],
  skirmish: ["Escaramuza", "Escarmouche"],
  madness: ["Locura de las Tierras Sombrías", "Folie de l'Outremonde"],
  burnSails: ["Incendiar las velas", "Incendier les voiles"],
  clearShot: ["Tiro despejado", "Ligne de tir dégagée"],
  forTheEmpire: ["Por el Imperio", "Pour l'Empire"],
  gift: ["Don de un shugenja", "Présent d'un shugenja"],
  guardGeneral: ["Proteger al general", "Protéger le général"],
  rallyArchers: ["Reagrupar a los arqueros", "Rallier les archers"],
  ownBanner: ["Recoger el estandarte", "Ramasser la bannière"],
  twoGraves: ["Cavar dos tumbas", "S'apprêter à creuser deux tombes"],
  enemyBanner: ["Tomar el estandarte enemigo", "S'emparer de la bannière ennemie"],
  saveShip: ["Salvar el barco", "Sauvez notre navire"],
  defyDarkness: ["Alzarse contra las tinieblas", "Se dresser contre les ténèbres"],
  joinBattle: ["Unirse al combate", "Se joindre au combat"],
  aloneAgainstAll: ["Solo contra todos", "Seul contre tous"],
  woundedEnemy: ["Socorrer a un enemigo", "Secourir un adversaire blessé"],
  woundedComrade: ["Socorrer a un camarada", "Secourir un camarade blessé"],
  holdGround: [
    "Mantener la posición",
    "Tenez cette position",
    "Tenez cette position!",
    "Tenez cette position !",
  ],
} as const satisfies Bilingual<string>;
export type Opportunity = keyof typeof OPPORTUNITY_NAMES;

export const OUTCOMES = {
  success: ["éxito", "succès", "réussite"],
  failure: ["fracaso", "échec"],
  refusal: ["rechazo", "refus"],
  /** Taken up and not completed: a banner on its way home, or lost on it. */
  unfinished: ["sin terminar", "inachevée", "inachevé"],
} as const satisfies Bilingual<string>;
export type Outcome = keyof typeof OUTCOMES;

export interface Effects {
  readonly glory: number;
  /** To the generals' next roll or, while it lasts, to each of them. */
  readonly ownGeneral: number;
  readonly enemyGeneral: number;
  /** To the character's next roll on the table. */
  readonly nextRoll: number;
  readonly gloryEachTurn: number;
  readonly gloryRanks: number;
}

const NONE: Effects = {
  glory: 0,
  ownGeneral: 0,
  enemyGeneral: 0,
  nextRoll: 0,
  gloryEachTurn: 0,
  gloryRanks: 0,
};

interface Terms extends Partial<Record<Outcome, Partial<Effects>>> {
  /** What taking it up brings, however the fight goes. */
  readonly accepted?: Partial<Effects>;
  /** What it brings turn after turn. */
  readonly held?: Partial<Effects>;
  /** No other can be taken while it is held. */
  readonly exclusive?: true;
  readonly gloryPerFoeRank?: number;
  readonly gloryAt?: Partial<Record<Engagement, number>>;
  readonly onlyAt?: readonly Engagement[];
  readonly movesTo?: Engagement;
}

const DUEL: Terms = { success: { ownGeneral: 2 }, gloryPerFoeRank: 1 };
const FIGHTING = ["engaged", "frontLine"] as const;
const DISHEARTENED = { failure: { ownGeneral: -5 }, refusal: { ownGeneral: -5 } };

export const OPPORTUNITIES: Readonly<Record<Opportunity, Terms>> = {
  attackArchers: { success: { glory: 2, enemyGeneral: -5 } },
  attackShugenja: { success: { glory: 3, enemyGeneral: -5 } },
  breakLines: { accepted: { glory: 3, ownGeneral: 3, nextRoll: -2 }, movesTo: "frontLine" },
  challenge: DUEL,
  overwhelm: { success: { enemyGeneral: -5 } },
  ram: { accepted: { glory: 1 }, movesTo: "frontLine" },
  skirmish: { success: { ownGeneral: 1 } },
  madness: { success: { glory: 1 }, failure: { ownGeneral: -3 }, onlyAt: FIGHTING },
  burnSails: { success: { enemyGeneral: -3 } },
  clearShot: { success: { glory: 4, enemyGeneral: -5 } },
  forTheEmpire: { success: { glory: 3, enemyGeneral: -5 } },
  gift: {},
  guardGeneral: { held: { gloryEachTurn: 1 } },
  rallyArchers: { success: { glory: 1, ownGeneral: 5 }, ...DISHEARTENED },
  ownBanner: { held: { ownGeneral: 3 } },
  twoGraves: DUEL,
  enemyBanner: { held: { enemyGeneral: -5 }, success: { gloryRanks: 1 }, exclusive: true },
  saveShip: { success: { glory: 3 } },
  defyDarkness: { success: { glory: 4, ownGeneral: 3 }, ...DISHEARTENED },
  joinBattle: { onlyAt: ["reserves"], movesTo: "disengaged" },
  aloneAgainstAll: { success: { glory: 3 } },
  woundedEnemy: { movesTo: "reserves" },
  woundedComrade: { held: { gloryEachTurn: 1 }, exclusive: true },
  holdGround: { gloryAt: { engaged: 2, frontLine: 4 }, onlyAt: FIGHTING },
};

export const isHeld = (opportunity: Opportunity, outcome: Outcome): boolean =>
  OPPORTUNITIES[opportunity].held !== undefined && (outcome === "success" || outcome === "unfinished");

export function effectsOf(
  opportunity: Opportunity,
  outcome: Outcome,
  engagement: Engagement | null,
  foeGloryRank: number,
): Effects {
  const terms = OPPORTUNITIES[opportunity];
  const effects = {
    ...NONE,
    ...(outcome !== "refusal" && terms.accepted),
    ...(isHeld(opportunity, outcome) && terms.held),
    ...terms[outcome],
  };
  if (outcome !== "success") return effects;
  const forFoe = (terms.gloryPerFoeRank ?? 0) * foeGloryRank;
  const forPlace = (engagement && terms.gloryAt?.[engagement]) ?? 0;
  return { ...effects, glory: effects.glory + forFoe + forPlace };
}
