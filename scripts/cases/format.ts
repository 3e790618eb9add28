/** The case format, which docs/cases.md describes. Every object is strict: a misspelt key checks nothing. */
import { z } from "zod";
import { COURIERS, COURT_VERBS, UNIT_VERBS } from "../../src/game/orders/verbs";
import { routeIn } from "../../src/game/roads";
import { HAZARDS } from "../../src/game/state/cards";
import { GOALS, MISSION_STATES, OFFICES, PACT_KINDS } from "../../src/game/state/court";
import { DECISION_KINDS } from "../../src/game/state/decisions";
import { ANSWERS } from "../../src/game/state/units";
import { CARD_KINDS, EFFECTS, RANGES } from "../../src/rules/cards";
import { CLAN_RANKS } from "../../src/rules/clans";
import { LOSS_RULES, ROUNDINGS } from "../../src/rules/settings";
import { SETTLEMENT_TYPES, WEALTHS } from "../../src/rules/settlements";
import { PERSONALITY_TYPES, TROOP_TYPES } from "../../src/rules/units";
import { meanings, readWord, type Words } from "../../src/rules/words";

const { number, boolean } = z;

/** YAML reads `3` and `true` as other things than text. */
const text = z.union([z.string(), number(), boolean()]).transform(String);

/** A key with nothing after it is as good as an absent one. */
const blankAs = <Schema extends z.ZodType>(blank: unknown, schema: Schema) =>
  z.preprocess((value) => value ?? blank, schema);
const fields = <Shape extends z.ZodRawShape>(shape: Shape) => blankAs({}, z.strictObject(shape));
const some = <Shape extends z.ZodRawShape>(shape: Shape) => blankAs({}, z.strictObject(shape).partial());
const table = <Value extends z.ZodType>(value: Value) => blankAs({}, z.record(z.string(), value));
const byStation = <Value extends z.ZodType>(value: Value) =>
  blankAs({}, z.record(z.string().regex(/^\d+$/), value));
/** One item needs no brackets. */
const list = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value ?? []].flat()), z.array(item));

/** The engine's name for a thing, or the Spanish word on the sheets. */
const word = <Id extends string>(words: Words<Id>) =>
  z.preprocess((value) => readWord(words, String(value)) ?? value, z.enum(meanings(words)));

const route = z.union([text, z.array(number()).transform((stations) => stations.join("-"))]);
const chain = route.transform(routeIn).pipe(z.array(number(), "expected stations such as 1-2-3"));

const profile = {
  at: number().default(1),
  def: number().default(1),
  mov: number().default(3),
  magicAt: number().default(0),
  magicDef: number().default(0),
  diplo: number().default(0),
  honour: number().default(5),
  upkeep: number().default(0),
  mounted: boolean().default(false),
};

const unit = {
  ...profile,
  owner: text,
  station: number(),
  strength: number().default(100),
  xp: number().default(0),
  aboard: boolean().default(false),
  inCastle: boolean().default(false),
};

const position = {
  turn: number().int().min(1).default(1),
  seed: text.default("case"),
  settings: some({ purse: number(), losses: word(LOSS_RULES), rounding: word(ROUNDINGS) }),
  roads: list(chain),
  sea: list(chain),
  stations: byStation(some({ defence: number(), territory: text, x: number(), y: number() })),
  players: list(text),
  houses: table(
    some({
      clan: text,
      rank: word(CLAN_RANKS),
      letters: text,
      koku: number(),
      lastNumber: number(),
      unowned: boolean(),
      objective: number(),
      conquered: z.array(number()),
      championsSlain: number(),
      /** The default daimyo's glory, or `none` for a family that has only the personalities listed. */
      glory: z.union([number(), z.literal("none")]),
      titles: list(word(OFFICES)),
    }),
  ),
  bids: table(list(number())).optional(),
  settlements: byStation(
    fields({
      owner: text.nullable().default(null),
      type: word(SETTLEMENT_TYPES).default("village"),
      wealth: word(WEALTHS).default("poor"),
      defence: number().default(0),
      income: number().default(0),
      castle: boolean().default(false),
      castleDefence: number().default(0),
      castleUpkeep: number().default(0),
      cuts: number().default(0),
    }),
  ),
  troops: table(fields({ ...unit, type: word(TROOP_TYPES).default("bushi") })),
  armies: table(list(text)),
  personalities: table(
    fields({
      ...unit,
      type: word(PERSONALITY_TYPES).default("bushi"),
      ini: number().default(1),
      glory: number().default(1),
      duels: word(ANSWERS).default("accept"),
      leads: text.nullable().default(null),
      leadAt: number().default(0),
      leadDef: number().default(0),
      captor: text.nullable().default(null),
    }),
  ),
  falcons: byStation(text),
  storms: byStation(z.enum(HAZARDS).exclude(["falcon"])),
  catalogue: table(
    fields({
      ...profile,
      type: word(TROOP_TYPES).default("bushi"),
      onlyFor: text.default(""),
      cost: number().default(5),
      turns: number().default(1),
    }),
  ),
  deck: table(
    fields({
      kind: word(CARD_KINDS).default("object"),
      effect: word(EFFECTS).nullable().default(null),
      amount: number().default(0),
      range: word(RANGES).default("personal"),
      lasting: boolean().default(false),
      minDiplo: number().default(0),
      unique: boolean().default(false),
      value: number().default(0),
      text: text.default(""),
    }),
  ),
  cards: table(list(text)),
  deal: list(text),
  pacts: list(z.tuple([word(PACT_KINDS), text, text])),
  missions: table(
    fields({
      owner: text.optional(),
      state: word(MISSION_STATES).default("offered"),
      minor: boolean().default(false),
      goal: word(GOALS).default("judged"),
      amount: number().default(1),
      turns: number().default(0),
      glory: number().default(0),
      xp: number().default(0),
      points: number().default(0),
      penalty: number().default(0),
    }),
  ),
  newClanPoints: number().default(0),
};

/** `verb`, `{verb: target}` or `{verb: target, detail: …}`. A duel calls its detail `kind`. */
const order = <Verb extends string>(verbs: Words<Verb>) => {
  const cell = list(text).optional();
  const names = meanings(verbs);
  const keys = Object.fromEntries([...names, "detail", "kind"].map((key) => [key, cell]));
  return z
    .preprocess((value) => (typeof value === "string" ? { [value]: [] } : value), z.strictObject(keys))
    .transform(({ detail, kind, ...rest }, context) => {
      const [verb, second] = names.filter((name) => name in rest);
      if (verb && !second) return { verb, target: rest[verb] ?? [], detail: detail ?? kind ?? [] };
      context.addIssue({ code: "custom", message: "expected one order, such as {move: 1-2}" });
      return z.NEVER;
    });
};

const names = list(text);
const eventPatterns = table(list(z.looseObject({ code: z.string() })));

const expectations = some({
  units: table(
    z.preprocess(
      (value) => (value === "dead" ? { dead: true } : value),
      some({
        ...{ dead: boolean(), station: number(), strength: number(), xp: number() },
        ...{ glory: number(), honour: number(), at: number(), def: number(), mov: number(), ini: number() },
        ...{ owner: text, aboard: boolean(), inCastle: boolean(), troops: names },
        ...{
          army: text.nullable(),
          leads: text.nullable(),
          general: text.nullable(),
          captor: text.nullable(),
        },
      }),
    ),
  ),
  owners: byStation(text.nullable()),
  koku: table(number()),
  daimyo: table(text.nullable()),
  battles: list(
    some({ attacker: text, defender: text, winner: text, station: number(), totals: list(number()) }),
  ),
  rejected: names,
  sees: table(table(z.enum(["nothing", "code", "type"]))),
  reads: table(names),

  routesSeen: table(table(route)),
  ownersKnown: table(byStation(text.nullable())),
  territory: byStation(text.nullable()),
  settlements: byStation(some({ cuts: number(), siegeTurns: number(), type: word(SETTLEMENT_TYPES) })),
  houses: table(
    some({
      ...{ initiative: number(), missedTurns: number(), points: number(), eliminated: boolean() },
      ...{ objective: number().nullable(), objectiveMet: number().nullable(), conquests: number() },
      ...{
        clan: text,
        rank: word(CLAN_RANKS),
        titles: list(word(OFFICES)),
        missions: names,
        cards: number(),
      },
    }),
  ),
  cards: table(names),
  pacts: list(z.tuple([word(PACT_KINDS), text, text])),
  findings: table(names),
  told: eventPatterns,
  untold: eventPatterns,
});

const turn = fields({
  repeat: number().int().min(1).default(1),
  orders: table(
    list(order(UNIT_VERBS).nullable()).refine(({ length }) => length <= 2, "at most two actions"),
  ),
  letters: list(
    fields({
      from: text,
      to: text,
      by: word(COURIERS),
      route,
      text: text.default(""),
      gift: text.default(""),
    }),
  ),
  cells: table(some({ rank: text, experience: text, cards: text, duels: word(ANSWERS) })),
  settlements: byStation(some({ train: names, cards: names })),
  court: table(list(order(COURT_VERBS))),
  answers: table(list(word(ANSWERS))),
  absent: names,
  decisions: list(z.tuple([word(DECISION_KINDS), text, text])),
  expect: expectations,
});

export const QUIET_TURN = turn.parse({});

export const CASE = z.strictObject({
  name: text,
  rulings: names,
  ...position,
  /** The errors that the position itself must have. With any, no turn is played. */
  faults: names,
  turns: list(turn),
});

export type Case = z.output<typeof CASE>;
export type CaseTurn = Case["turns"][number];
export type Expectations = CaseTurn["expect"];

/** A case that cannot be played as it is written. */
export class BadCase extends Error {}
