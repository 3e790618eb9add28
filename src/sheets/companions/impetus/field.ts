import {
  evasion,
  EVASIONS,
  keepsActivation,
  mayCrossFortification,
  mayInterpenetrate,
  mayReact,
  seesTarget,
} from "../../../companions/impetus/movement";
import type { MovementQuery, ShootingQuery } from "../../../companions/impetus/referee";
import {
  fortificationProtects,
  hasShieldWall,
  javelinPenalty,
  mayShoot,
  shieldWallPenalty,
} from "../../../companions/impetus/shooting";
import { TROOPS } from "../../../companions/impetus/troops";
import type { ImpetusWords } from "../../../i18n/es/impetus-book";
import type { Table } from "../../description";
import { number, optional, wholeFrom } from "../../kinds";
import { argument, nth, redColumns, type Formulas, type With } from "../columns";
import type { Speech } from "../speech";

export function shootingForm({ shooting: s }: ImpetusWords, speech: Speech): Table<ShootingQuery, unknown> {
  const { yesNo, answer, answered } = speech;
  const red = redColumns<ShootingQuery>();
  const count = optional(wholeFrom(0, 9));
  const shot = [s.hasShot, s.hasFought, s.returnsFire, s.atBaggage];
  const wall = ({ call }: Formulas) => call("IMPETUS_MURO", s.formed, s.moves, s.worn, s.disordered);
  const stands = (it: With<ShootingQuery, "moves">) =>
    hasShieldWall(it.formed, it.moves, it.worn, it.disordered);
  return {
    ...s.sheet,
    form: true,
    columns: [
      ...shot.map((label) => argument(label, yesNo)),
      red(s.mayShoot, {
        formula: ({ call }) => answered(call("IMPETUS_TIRO", ...shot)),
        value: (it) => answer(mayShoot(it.hasShot, it.hasFought, it.returnsFire, it.atBaggage)),
      }),

      argument(s.phases, count),
      red(s.javelin, {
        needs: [s.phases],
        formula: ({ call }) => call("IMPETUS_JABALINA", s.phases),
        value: ({ phases }) => javelinPenalty(phases),
      }),

      argument(s.moves, count),
      ...[s.formed, s.worn, s.disordered].map((label) => argument(label, yesNo)),
      red(s.wall, {
        needs: [s.moves],
        formula: (at) => answered(nth(1, wall(at))),
        value: (it) => answer(stands(it)),
      }),
      red(s.wallPenalty, {
        needs: [s.moves],
        formula: (at) => nth(2, wall(at)),
        value: (it) => shieldWallPenalty(stands(it)),
      }),

      argument(s.depth, optional(number)),
      ...[s.adjacent, s.shooterBehind].map((label) => argument(label, yesNo)),
      red(s.protects, {
        formula: ({ call }) => answered(call("IMPETUS_FORTIFICACION", s.adjacent, s.shooterBehind)),
        value: (it) => answer(fortificationProtects(it.adjacent, it.shooterBehind)),
      }),
    ],
  };
}

export function movementForm({ movement: m }: ImpetusWords, speech: Speech): Table<MovementQuery, unknown> {
  const { word, yesNo, say, answer, answered, translated } = speech;
  const red = redColumns<MovementQuery>();
  return {
    ...m.sheet,
    form: true,
    columns: [
      ...[m.frontal, m.blocked, m.again].map((label) => argument(label, yesNo)),
      red(m.evades, {
        formula: ({ call }) => translated(EVASIONS, call("IMPETUS_ESQUIVA", m.frontal, m.blocked, m.again)),
        value: (it) => say(EVASIONS, evasion(it.frontal, it.blocked, it.again)),
      }),

      ...[m.mover, m.crossed].map((label) => argument(label, optional(word(TROOPS)))),
      argument(m.coreBookAllows, yesNo),
      red(m.passes, {
        needs: [m.mover, m.crossed],
        formula: ({ call }) => answered(call("IMPETUS_INTERPENETRAR", m.mover, m.crossed, m.coreBookAllows)),
        value: (it) => answer(mayInterpenetrate(it.mover, it.crossed, it.coreBookAllows)),
      }),

      ...[m.inContact, m.defended, m.pursuing].map((label) => argument(label, yesNo)),
      red(m.crosses, {
        formula: ({ call }) => answered(call("IMPETUS_CRUZAR", m.inContact, m.defended, m.pursuing)),
        value: (it) => answer(mayCrossFortification(it.inContact, it.defended, it.pursuing)),
      }),

      ...[m.zoneEntered, m.couldBeCharged].map((label) => argument(label, yesNo)),
      red(m.reacts, {
        formula: ({ call }) => answered(call("IMPETUS_REACCION", m.zoneEntered, m.couldBeCharged)),
        value: (it) => answer(mayReact(it.zoneEntered, it.couldBeCharged)),
      }),

      ...[m.distance, m.visibility].map((label) => argument(label, optional(wholeFrom(1, 999)))),
      red(m.sees, {
        needs: [m.distance],
        formula: ({ call }) => answered(call("IMPETUS_VISTA", m.distance, m.visibility)),
        value: (it) => answer(seesTarget(it.distance, it.visibility)),
      }),

      ...[m.drawnIn, m.sameCommand].map((label) => argument(label, yesNo)),
      red(m.activates, {
        formula: ({ call }) => answered(call("IMPETUS_ACTIVACION", m.drawnIn, m.sameCommand)),
        value: (it) => answer(keepsActivation(it.drawnIn, it.sameCommand)),
      }),
    ],
  };
}
