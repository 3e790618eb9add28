import { call, refusal } from "../functions/bundle";

const [YES, NO] = ["sí", "no"];

describe("the impetus bonus", () => {
  const caseOf = (attacker, defender, { ground, defence, wall, worn, still, support } = {}) => {
    const args = [attacker, defender, ground, defence, wall, worn, still, support];
    const [[applies, number]] = call("IMPETUS_BONO", ...args);
    expect(applies).toBe(number === 0 ? YES : NO);
    return number;
  };

  test.each([
    [1, "CP", "FP", { worn: true }],
    [0, "chars à faux", "FP", { worn: true }],
    [2, "FP", "CL", {}],
    [0, "FP", "piquiers", {}],
    [3, "CP", "piquiers", {}],
    [3, "CM", "longues lances", {}],
    [3, "CP", "wagenburgs", {}],
    [3, "CP", "éléphants", {}],
    [4, "éléphants", "tirailleurs", {}],
    [4, "éléphants", "FL", {}],
    [0, "éléphants", "FL impétueux", {}],
    [0, "éléphants", "T", {}],
    [5, "chars de guerre", "FP", { still: true }],
    [0, "CP", "FP", { still: true }],
    [6, "chars à faux", "FL", {}],
    [0, "chars à faux", "FL impétueux", {}],
    [7, "FP", "FP", { ground: "difficile" }],
    [0, "FL impétueux", "FP", { ground: "difficile" }],
    [0, "FP", "FP", { ground: "inégal" }],
    [8, "CP", "FP", { ground: "inégal" }],
    [8, "CP", "FP", { ground: "difficile" }],
    [9, "FP", "T", { defence: "fortifications" }],
    [10, "CP", "T", { defence: "pieux" }],
    [10, "CP", "T", { defence: "pavais" }],
    [0, "FP", "T", { defence: "pieux" }],
    [11, "FL impétueux", "T", { ground: "zone habitée" }],
    [12, "CP", "FP", { wall: "oui" }],
    [0, "CP", "T", {}],
    [3, "CP", "T", { support: "FP piquiers" }],
  ])("case %i: %s charges %s, %j", (number, attacker, defender, rest) => {
    expect(caseOf(attacker, defender, rest)).toBe(number);
  });
});

test("javelins suffer from the second phase on, by every phase moved", () => {
  expect([0, 1, 2, 3, 4].map((phases) => call("IMPETUS_JABALINA", phases))).toEqual([0, 0, -2, -3, -4]);
});

test.each([
  [5, 3, "A", 6, 34],
  [5, 3, "B", 6, 29],
  [5, 4, "C", 6, 25],
  [4, 2, "B", 5, 22],
  [4, 2, " c ", 5, 17],
  ["3", 1, "C", 4, 12],
])("pikes of VBU %s, I %s, D %s rise to %i for %i points", (vbu, impetus, discipline, ...upgrade) => {
  expect(call("IMPETUS_PICAS", vbu, impetus, discipline)).toEqual([upgrade]);
});

test.each([
  ["pilum 1 and 3: the main unit is charged", "IMPETUS_PILUM", ["reçoit la charge"], 3],
  ["pilum 2: its support", "IMPETUS_PILUM", ["en support"], 1],
  ["pilum 4: charged again while in melee", "IMPETUS_PILUM", ["déjà en mêlée"], 0],
  ["pilum 5: the legion charges", "IMPETUS_PILUM", ["charge"], 1],
  ["pilum 6: it countercharges", "IMPETUS_PILUM", ["contre-charge"], 1],
  ["interpenetration 1: billmen cross longbowmen", "IMPETUS_INTERPENETRAR", ["FP", "T"], YES],
  ["interpenetration 2: knights stop at knights", "IMPETUS_INTERPENETRAR", ["CP", "CP"], NO],
  ["zone of control 1 and 3: a path that cannot charge it", "IMPETUS_REACCION", [YES, NO], YES],
  ["zone of control 2 and 4: a path that could", "IMPETUS_REACCION", [YES, YES], NO],
  ["visibility: shooters behind a crest", "IMPETUS_VISTA", [8, 5], NO],
  ["visibility: once within 5U", "IMPETUS_VISTA", [5, 5], YES],
  ["shooting 1 and 3: after a melee in this activation", "IMPETUS_TIRO", [NO, YES], NO],
  ["shooting 2 and 3: after a melee in another", "IMPETUS_TIRO", [NO, NO], YES],
  ["passive activation 1: drawn in by its own command", "IMPETUS_ACTIVACION", [YES, YES], NO],
  ["passive activation 2: activated before its friend", "IMPETUS_ACTIVACION", [NO, YES], YES],
  ["passive activation 3: drawn in by another command", "IMPETUS_ACTIVACION", [YES, NO], YES],
  ["an expert who is not in chief rolls a double 6", "IMPETUS_CARISMA", [YES, NO], NO],
])("the example of %s", (_, name, args, result) => {
  expect(call(name, ...args)).toBe(result);
});

describe("the cohesion test", () => {
  test.each([
    ["FP", "tir", 1],
    ["FP", "artillerie B", 1],
    ["FP", "artillerie A", 0],
    ["FP", "artillerie C", 0],
    ["FP", "mêlée contre des montés", 1],
    ["FP", "mêlée", 0],
    ["piquiers", "mêlée contre des montés", 1],
    ["FL", "tir", 0],
    ["CP", "mêlée contre des montés", 0],
  ])("gives %s under %s a bonus of %i", (troop, cause, bonus) => {
    expect(call("IMPETUS_CRITICO", 5, 2, troop, cause)).toEqual([[3 + bonus, bonus]]);
  });

  test.each([
    [[7, 1, "CP", "melé"], 6, [NO, 1]],
    [[3, 1, "CP", "melé"], 6, [NO, 4]],
    [[7, 1, "CP", "tiro", "corto", YES], 3, [YES, 1]],
    [[4, 1, "CP", "melé", "largo"], 4, [NO, 1]],
    [[4, 1, "CP", "melé", "", NO, YES], 4, [YES, 0]],
    [[2, 9, "CP", "melé"], 1, [YES, 0]],
  ])("of %j with a %i is %j", (test, die, result) => {
    const [[critical]] = call("IMPETUS_CRITICO", ...test);
    expect(call("IMPETUS_COHESION", critical, die, test[5])).toEqual([result]);
  });

  test("is never certain", () => {
    expect(call("IMPETUS_PROBABILIDAD", 9)).toEqual([[5 / 6, 1 / 6]]);
    expect(call("IMPETUS_PROBABILIDAD", 1, YES)).toEqual([[1 / 6, 16 / 6]]);
  });
});

test.each([
  [6, "ileso", "ileso"],
  [7, "capturado", "ileso"],
  [8, "capturado", "ileso"],
  [9, "muerto", "muerto"],
  [10, "muerto", "muerto"],
  [11, "capturado; su mando huye", "muerto"],
  [12, "capturado; su mando huye", "muerto"],
  [13, "muerto; su mando huye", "muerto; su mando huye"],
])("on %i a general is %s in melee, and %s under missiles", (score, melee, shot) => {
  const fates = ["mêlée", "tir", "pilum"].map((cause) => call("IMPETUS_GENERAL", score, cause));
  expect(fates).toEqual([melee, shot, shot]);
});

test.each([
  ["IMPETUS_CARGA_LIGERA", ["S"], YES],
  ["IMPETUS_CARGA_LIGERA", ["T"], NO],
  ["IMPETUS_CARGA_LIGERA", ["FP", NO, YES], YES],
  ["IMPETUS_CARGA_LIGERA", ["S", NO, NO, YES], NO],
  ["IMPETUS_FLANCO", [YES, YES], YES],
  ["IMPETUS_FLANCO", [NO, YES], NO],
  ["IMPETUS_TROPA", ["artillerie"], [[NO, YES]]],
  ["IMPETUS_TROPA", ["FL"], [[YES, NO]]],
  ["IMPETUS_TROPA", ["FL impétueux"], [[YES, YES]]],
  ["IMPETUS_CARISMA", [YES, YES], YES],
  ["IMPETUS_CARISMA", [YES, YES, YES], NO],
  ["IMPETUS_ESQUIVA", [YES], YES],
  ["IMPETUS_ESQUIVA", [NO], NO],
  ["IMPETUS_ESQUIVA", [YES, YES, YES], NO],
  ["IMPETUS_INTERPENETRAR", ["FL", "piquiers"], YES],
  ["IMPETUS_INTERPENETRAR", ["FL impétueux", "piquiers"], NO],
  ["IMPETUS_INTERPENETRAR", ["CP", "FL impétueux"], NO],
  ["IMPETUS_INTERPENETRAR", ["CL", "CP", YES], YES],
  ["IMPETUS_TIRO", [NO, NO, YES, YES], NO],
  ["IMPETUS_MURO", [NO, 1], [[NO, 0]]],
  ["IMPETUS_MURO", [NO, 0, YES], [[NO, 0]]],
  ["IMPETUS_MURO", [NO, 0, NO, YES], [[NO, 0]]],
  ["IMPETUS_MURO", [YES, 1, NO, YES], [[YES, -1]]],
  ["IMPETUS_FORTIFICACION", [YES], YES],
  ["IMPETUS_FORTIFICACION", [NO], NO],
  ["IMPETUS_CRUZAR", [YES], YES],
  ["IMPETUS_CRUZAR", [YES, YES], NO],
  ["IMPETUS_CRUZAR", [YES, YES, YES], YES],
  ["IMPETUS_MONTURAS", [1], [[1, 10]]],
  ["IMPETUS_VD", [2], 2],
])("%s%j is %j", (name, args, result) => {
  expect(call(name, ...args)).toEqual(result);
});

test.each([
  ["IMPETUS_JABALINA", [-1], "fases: debe ser un número entero"],
  ["IMPETUS_JABALINA", [1.5], "fases: debe ser un número entero"],
  ["IMPETUS_PICAS", [6, 3, "A"], "vbu: esas picas no tienen mejora."],
  ["IMPETUS_PICAS", [4, 3, "B"], "impetu: esas picas no tienen mejora."],
  ["IMPETUS_PICAS", [5, 3, "C"], "disciplina: esas picas no tienen mejora."],
  ["IMPETUS_PICAS", [5, 3, "D"], "disciplina: «D» no se entiende. Escribe A, B o C."],
  ["IMPETUS_COHESION", [3, 7], "dado: no puede pasar de 6."],
])("%s%j is refused", (name, args, message) => {
  expect(refusal(name, ...args)).toContain(message);
});
