import { ATTRIBUTES, withinScale, type Attribute, type PersonalityType } from "../../rules/units";
import { meanings } from "../../rules/words";
import { shuffled, type Lot } from "../lots";
import { NEW_PERSONALITY, type Personality } from "../state/units";
import { flavourOf, type Entrant } from "./families";
import { GIVEN_NAMES } from "./names";

/** A personality that has yet to get its code and its place. */
export interface Retainer {
  readonly person: Omit<Personality, "code" | "rank" | "station">;
  /** Which of the family's armies it serves in, if the family has that many. */
  readonly army: number | null;
}

const SCHOOLS: Record<PersonalityType, Record<Attribute, number>> = {
  bushi: { ini: 5, at: 6, def: 5, mov: 3, magicAt: 0, magicDef: 3, diplo: 2, honour: 6 },
  courtier: { ini: 3, at: 2, def: 3, mov: 3, magicAt: 0, magicDef: 3, diplo: 7, honour: 5 },
  scout: { ini: 6, at: 4, def: 4, mov: 5, magicAt: 0, magicDef: 2, diplo: 3, honour: 3 },
  shugenja: { ini: 4, at: 2, def: 3, mov: 3, magicAt: 6, magicDef: 5, diplo: 4, honour: 6 },
  allRounder: { ini: 4, at: 4, def: 4, mov: 4, magicAt: 0, magicDef: 4, diplo: 5, honour: 5 },
};

type Post = Pick<Personality, "type"> &
  Partial<Pick<Personality, "mounted" | "leadAt" | "leadDef"> & Pick<Retainer, "army">>;

/** The ten who serve the daimyo. Each army has riders of two schools, so one of them can always be its general. */
const POSTS: readonly Post[] = [
  { type: "bushi", mounted: true, leadAt: 2, leadDef: 1, army: 0 },
  { type: "allRounder", mounted: true, leadAt: 1, leadDef: 1, army: 1 },
  { type: "bushi", leadAt: 1, army: 1 },
  { type: "bushi", leadDef: 1 },
  { type: "shugenja", mounted: true, leadDef: 1, army: 0 },
  { type: "shugenja" },
  { type: "courtier" },
  { type: "courtier" },
  { type: "scout", mounted: true },
  { type: "scout" },
];

/** A family's eleven personalities, the daimyo first. Their values vary by lot, so no rival can look them up. */
export function household(entrant: Entrant, daimyoGlory: number, lot: Lot): Retainer[] {
  const { daimyo, gifts } = flavourOf(entrant.clan);
  const tainted = entrant.rank === "shadowlands";
  const names = shuffled(GIVEN_NAMES, lot);
  const lord: Post = { type: tainted ? "shugenja" : daimyo, mounted: true, leadAt: 1, leadDef: 1 };

  return [lord, ...POSTS].map(({ army = null, ...post }, index) => {
    const isDaimyo = index === 0;
    const attributes = { ...SCHOOLS[post.type] };
    for (const attribute of meanings(ATTRIBUTES)) {
      if (attributes[attribute] === 0) continue;
      const talent = attribute === "mov" ? Number(post.mounted ?? false) : lot(-1, 1) + (isDaimyo ? 2 : 0);
      attributes[attribute] = withinScale(attributes[attribute] + talent + Number(gifts.includes(attribute)));
    }
    const person = {
      mounted: false,
      ...NEW_PERSONALITY,
      ...post,
      ...attributes,
      ...(tainted && { honour: 0 }),
      owner: entrant.id,
      name: tainted && isDaimyo ? entrant.family : `${entrant.family} ${names[index]}`,
      glory: isDaimyo ? daimyoGlory : lot(1, 4),
      upkeep: isDaimyo ? 3 : 1,
    };
    return { person, army };
  });
}
