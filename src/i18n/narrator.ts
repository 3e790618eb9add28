import type { GameEvent, Happening } from "../game/events";
import type { Campaign } from "../game/state/campaign";
import type { StationId } from "../game/state/land";
import type { PlayerId } from "../game/state/players";
import type { Code } from "../game/state/units";
import type { Totals } from "../rules/combat";
import { type Catalogue, say } from "./catalogue";

/** All that a line may add to its event: what is public, and the names of its reader's own people. */
export interface Names {
  /** `Dos Forjas (16)` */
  readonly place: (station: StationId) => string;
  /** `Akodo (León)` */
  readonly house: (player: PlayerId) => string;
  readonly family: (player: PlayerId) => string;
  /** `Akodo Ren (la3)` for those who may know the name, else `la3`. */
  readonly who: (unit: Code) => string;
  /** A card's aim or an order's giver, as typed: a station, a player or a unit. */
  readonly whatever: (typed: string) => string;
  /** R5: the difference that sets the victor's losses, by this campaign's rule. */
  readonly margin: (victor: Totals, loser: Totals) => number;
}

const MASTER = Symbol("master");
const SEVERAL = Symbol("several");
type Audience = PlayerId | typeof MASTER | typeof SEVERAL;

const audienceOf = ({ readers }: GameEvent): Audience =>
  readers.length > 1 ? SEVERAL : (readers[0] ?? MASTER);

function namesIn(campaign: Campaign): (audience: Audience) => Names {
  const stations = new Map(campaign.stations.map(({ id, name }) => [id, name]));
  const houses = new Map(campaign.players.map((player) => [player.id, player]));
  const people = new Map(campaign.personalities.map((person) => [person.code, person]));

  const place = (id: StationId) => (stations.get(id) ? `${stations.get(id)} (${id})` : String(id));
  const family = (id: PlayerId) => houses.get(id)?.family || id;
  const house = (id: PlayerId) => {
    const clan = houses.get(id)?.clan;
    return clan && clan !== family(id) ? `${family(id)} (${clan})` : family(id);
  };
  const margin = (victor: Totals, loser: Totals) => {
    const signed = loser.attack - victor.defence;
    return campaign.settings.losses === "absolute" ? Math.abs(signed) : signed;
  };

  return (audience) => {
    const who = (code: Code) => {
      const person = people.get(code);
      return person?.name && [MASTER, person.owner].includes(audience) ? `${person.name} (${code})` : code;
    };
    const whatever = (typed: string) => {
      if (/^\d+$/.test(typed)) return place(Number(typed));
      return houses.has(typed) ? house(typed) : who(typed);
    };
    return { place, house, family, who, whatever, margin };
  };
}

/** Puts a turn's events into words. The campaign is best the one that was resolved, whose dead still have names. */
export const narrator =
  (wordings: (names: Names) => Catalogue<Happening, string>) =>
  (campaign: Campaign): ((event: GameEvent) => string) => {
    const namesFor = namesIn(campaign);
    const catalogues = new Map<Audience, Catalogue<Happening, string>>();
    return (event) => {
      const audience = audienceOf(event);
      const catalogue = catalogues.get(audience) ?? wordings(namesFor(audience));
      catalogues.set(audience, catalogue);
      return say<Happening, string>(catalogue, event);
    };
  };

/** The wordings of some of the events. `narrator` sees to it that none is left out. */
export type Wordings = Partial<Catalogue<Happening, string>>;
export type Facts<Code extends Happening["code"]> = Extract<Happening, { code: Code }>;
