import {
  cancellingCase,
  DEFENCES,
  destroyedFromFlank,
  fallHarmsThoseBehind,
  GROUNDS,
  lightCavalryMayCharge,
  mayStormBaggage,
  PILUM_DICE,
  PILUM_ROLES,
} from "../../../companions/impetus/charge";
import {
  CAUSES,
  criticalNumber,
  DISTANCES,
  FACES,
  heavyFootBonus,
  oddsOf,
  passes,
  vbuLost,
} from "../../../companions/impetus/cohesion";
import { becomesCharismatic, fateOf, FATES } from "../../../companions/impetus/generals";
import type { ChargeQuery, CohesionQuery } from "../../../companions/impetus/referee";
import { TROOPS } from "../../../companions/impetus/troops";
import type { ImpetusWords } from "../../../i18n/es/impetus-book";
import type { Table } from "../../description";
import { optional, whole, wholeFrom } from "../../kinds";
import { argument, nth, quoted, redColumns, type Formulas, type With } from "../columns";
import type { Speech } from "../speech";

export function chargeForm({ charge: c, cases }: ImpetusWords, speech: Speech): Table<ChargeQuery, unknown> {
  const { word, yesNo, answer, answered } = speech;
  const red = redColumns<ChargeQuery>();
  const troop = optional(word(TROOPS));
  const needs = [c.attacker, c.defender];
  const verdicts = cases.map((text, i) => (i === 0 ? text : `${i}. ${text}`));

  const bonus = ({ call }: Formulas) =>
    call(
      "IMPETUS_BONO",
      ...needs,
      c.ground,
      c.defence,
      c.shieldWall,
      c.worn,
      c.fromStandstill,
      c.support,
      c.otherSupport,
    );
  const caseOf = (query: With<ChargeQuery, "attacker" | "defender">) =>
    cancellingCase({
      ...query,
      defenders: [query.defender, query.support, query.otherSupport].filter((it) => it !== null),
      ground: query.ground ?? "open",
      defence: query.defence ?? "none",
    });

  return {
    ...c.sheet,
    form: true,
    columns: [
      argument(c.attacker, troop),
      argument(c.worn, yesNo),
      argument(c.fromStandstill, yesNo),
      ...[c.defender, c.support, c.otherSupport].map((label) => argument(label, troop)),
      argument(c.ground, optional(word(GROUNDS))),
      argument(c.defence, optional(word(DEFENCES))),
      argument(c.shieldWall, yesNo),
      red(c.applies, {
        needs,
        formula: (at) => answered(nth(1, bonus(at))),
        value: (it) => answer(caseOf(it) === 0),
      }),
      red(c.reason, {
        wrap: true,
        needs,
        formula: (at) => `CHOOSE(${nth(2, bonus(at))}+1,${verdicts.map(quoted).join()})`,
        value: (it) => verdicts[caseOf(it)],
      }),

      argument(c.role, optional(word(PILUM_ROLES))),
      red(c.pilumDice, {
        needs: [c.role],
        formula: ({ call }) => call("IMPETUS_PILUM", c.role),
        value: ({ role }) => PILUM_DICE[role],
      }),

      argument(c.target, troop),
      ...[c.disordered, c.flank, c.others].map((label) => argument(label, yesNo)),
      red(c.mayCharge, {
        needs: [c.target],
        formula: ({ call }) =>
          answered(call("IMPETUS_CARGA_LIGERA", c.target, c.disordered, c.flank, c.others)),
        value: (it) => answer(lightCavalryMayCharge(it.target, it.disordered, it.flank, it.others)),
      }),

      ...[c.flanked, c.lost].map((label) => argument(label, yesNo)),
      red(c.destroyed, {
        formula: ({ call }) => answered(call("IMPETUS_FLANCO", c.flanked, c.lost)),
        value: ({ flanked, lost }) => answer(destroyedFromFlank(flanked, lost)),
      }),

      argument(c.troop, troop),
      ...(
        [
          [c.storms, mayStormBaggage],
          [c.harms, fallHarmsThoseBehind],
        ] as const
      ).map(([label, holds], i) =>
        red(label, {
          needs: [c.troop],
          formula: ({ call }) => answered(nth(i + 1, call("IMPETUS_TROPA", c.troop))),
          value: (it) => answer(holds(it.troop)),
        }),
      ),
    ],
  };
}

export function cohesionForm({ cohesion: c }: ImpetusWords, speech: Speech): Table<CohesionQuery, unknown> {
  const { word, yesNo, say, answer, answered, translated } = speech;
  const red = redColumns<CohesionQuery>();
  const [count, cause] = [optional(wholeFrom(1, 99)), optional(word(CAUSES))];
  const needs = [c.vbu, c.hits, c.troop, c.cause];

  const test = ({ call }: Formulas) =>
    call("IMPETUS_CRITICO", ...needs, c.distance, c.disordered, c.withGeneral, c.modifier);
  const odds = ({ call }: Formulas) => call("IMPETUS_PROBABILIDAD", c.critical, c.disordered);
  const roll = ({ call }: Formulas) => call("IMPETUS_COHESION", c.critical, c.die, c.disordered);
  const criticalOf = (query: With<CohesionQuery, "vbu" | "hits" | "troop" | "cause">) =>
    criticalNumber({ ...query, distance: query.distance ?? "pointBlank", modifier: query.modifier ?? 0 });

  return {
    ...c.sheet,
    form: true,
    columns: [
      argument(c.troop, optional(word(TROOPS))),
      argument(c.vbu, count),
      argument(c.hits, count),
      argument(c.cause, cause),
      argument(c.distance, optional(word(DISTANCES))),
      argument(c.disordered, yesNo),
      argument(c.withGeneral, yesNo),
      argument(c.modifier, optional(whole)),
      red(c.bonus, {
        needs,
        formula: (at) => nth(2, test(at)),
        value: (it) => heavyFootBonus(it.troop, it.cause),
      }),
      red(c.critical, { needs, formula: (at) => nth(1, test(at)), value: criticalOf }),
      red(c.passing, {
        needs,
        format: "0%",
        formula: (at) => nth(1, odds(at)),
        value: (it) => oddsOf(criticalOf(it), it.disordered).passing,
      }),
      red(c.meanLoss, {
        needs,
        format: "0.00",
        formula: (at) => nth(2, odds(at)),
        value: (it) => oddsOf(criticalOf(it), it.disordered).meanLoss,
      }),
      argument(c.die, optional(wholeFrom(1, FACES))),
      red(c.passed, {
        needs: [...needs, c.die],
        formula: (at) => answered(nth(1, roll(at))),
        value: (it) => answer(passes(criticalOf(it), it.die)),
      }),
      red(c.lost, {
        needs: [...needs, c.die],
        formula: (at) => nth(2, roll(at)),
        value: (it) => vbuLost(criticalOf(it), it.die, it.disordered),
      }),

      argument(c.score, count),
      argument(c.peril, cause),
      red(c.fate, {
        wrap: true,
        needs: [c.score, c.peril],
        formula: ({ call }) => translated(FATES, call("IMPETUS_GENERAL", c.score, c.peril)),
        value: ({ score, peril }) => say(FATES, fateOf(score, peril)),
      }),

      ...[c.doubleSix, c.isChief, c.hasChanged].map((label) => argument(label, yesNo)),
      red(c.charismatic, {
        formula: ({ call }) => answered(call("IMPETUS_CARISMA", c.doubleSix, c.isChief, c.hasChanged)),
        value: (it) => answer(becomesCharismatic(it.doubleSix, it.isChief, it.hasChanged)),
      }),
    ],
  };
}
