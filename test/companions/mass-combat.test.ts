import { call, refusal } from "../functions/bundle";

/** Wound dice/glory, with D for a duel and H for a heroic opportunity. */
const PRINTED = `
   1  1/0 2/0  3/1  4/1  5/1D 6/3H
   4  1/0 1/0  3/1  4/1  5/1D 5/2H
   7  1/0 0/0  2/1  3/1D 4/1H 5/1D
  10  0/0 0/0  2/0D 3/0H 4/1H 4/1D
  13  0/1 0/1  1/1  2/1D 3/1  4/1H
  16  0/1 0/1D 1/1  2/1D 3/2  3/2H
  19  0/2 0/2  1/2H 2/2  3/2H 3/2D
  22  0/2 0/2H 0/2  1/2H 2/3  3/3D
  25  0/2 0/2  0/3D 1/3  2/4H 3/4H
  28  0/3 0/3  0/4H 1/4D 2/5D 3/5H`;

const HEADINGS = {
  Gagne: ["Soutien", "Désengagé", "Engagé", "Première Ligne"],
  "Est Tenue en Échec": [null, "Soutien", "Désengagé", "Engagé", "Première Ligne"],
  Perd: [null, null, "Soutien", "Désengagé", "Engagé", "Première Ligne"],
};

describe("the table", () => {
  test.each(PRINTED.trim().split("\n"))("has the row %s", (line) => {
    const [first, ...cells] = line.trim().split(/ +/);
    for (const total of [0, 1, 2].map((step) => Number(first) + step)) {
      for (const [fortune, engagements] of Object.entries(HEADINGS)) {
        engagements.forEach((engagement, column) => {
          if (!engagement) return;
          const [dice, , glory, mark] = cells[column];
          const encounter = { D: "duelo", H: "oportunidad" }[mark] ?? "";
          expect(call("MASAS_TABLA", total, engagement, fortune)).toEqual([[+dice, +glory, encounter]]);
        });
      }
    }
  });

  test.each([
    [-1, " PRIMERA LINEA ", "pierde", [6, 3, "oportunidad"]],
    [0, "apoyo", "gana", [1, 0, ""]],
    [31, "Trabada", "empata", [1, 4, "duelo"]],
    ["20", "retirado", "Empata", [1, 2, "oportunidad"]],
  ])("takes %j, %j, %j", (total, engagement, fortune, cell) => {
    expect(call("MASAS_TABLA", total, engagement, fortune)).toEqual([cell]);
  });
});

test.each([
  ["MASAS_TURNOS", [500, 500], 2],
  ["MASAS_TURNOS", [250], 1],
  ["MASAS_TURNOS", [5000, 251], 2],
  ["MASAS_ESTADO", [25, 20], "gana"],
  ["MASAS_ESTADO", [8.2, 3.2], "gana"],
  ["MASAS_ESTADO", [24, 20], "empata"],
  ["MASAS_ESTADO", [20, 24], "empata"],
  ["MASAS_ESTADO", [-2, 3], "pierde"],
  ["MASAS_PASO", ["Soutien", "Désengagé"], "sí"],
  ["MASAS_PASO", ["Soutien", "Première Ligne"], "no"],
  ["MASAS_PASO", ["Engagé", "Soutien"], "no"],
])("%s%j is %j", (name, args, result) => {
  expect(call(name, ...args)).toBe(result);
});

describe("the heroic opportunities", () => {
  const COLUMNS = ["glory", "own", "enemy", "next", "eachTurn", "ranks", "lasts"];
  function effects(name, outcome, engagement = "Engagé") {
    const [row] = call("MASAS_OPORTUNIDAD", name, outcome, engagement, 3);
    return Object.fromEntries(row.flatMap((it, i) => (it === 0 || it === "no" ? [] : [[COLUMNS[i], it]])));
  }
  const BREAKING = { glory: 3, own: 3, next: -2 };

  test.each([
    ["ATTAQUE DES ARCHERS", { glory: 2, enemy: -5 }, {}, {}],
    ["ATTAQUE DES SHUGENJA", { glory: 3, enemy: -5 }, {}, {}],
    ["BRISER LES LIGNES ENNEMIES", BREAKING, BREAKING, {}],
    ["DÉFI EN DUEL", { glory: 3, own: 2 }, {}, {}],
    ["ÉCRASEMENT", { enemy: -5 }, {}, {}],
    ["ÉPERONNAGE", { glory: 1 }, { glory: 1 }, {}],
    ["ESCARMOUCHE", { own: 1 }, {}, {}],
    ["FOLIE DE L'OUTREMONDE", { glory: 1 }, { own: -3 }, {}],
    ["INCENDIER LES VOILES", { enemy: -3 }, {}, {}],
    ["LIGNE DE TIR DÉGAGÉE", { glory: 4, enemy: -5 }, {}, {}],
    ["POUR L’EMPIRE", { glory: 3, enemy: -5 }, {}, {}],
    ["PRÉSENT D'UN SHUGENJA", {}, {}, {}],
    ["PROTÉGER LE GÉNÉRAL", { eachTurn: 1, lasts: "sí" }, {}, {}],
    ["RALLIER LES ARCHERS", { glory: 1, own: 5 }, { own: -5 }, { own: -5 }],
    ["RAMASSER LA BANNIÈRE", { own: 3, lasts: "sí" }, {}, {}],
    ["S'APPRÊTER À CREUSER DEUX TOMBES", { glory: 3, own: 2 }, {}, {}],
    ["S'EMPARER DE LA BANNIÈRE ENNEMIE", { enemy: -5, ranks: 1, lasts: "sí" }, {}, {}],
    ["SAUVEZ NOTRE NAVIRE", { glory: 3 }, {}, {}],
    ["SE DRESSER CONTRE LES TÉNÉBRES", { glory: 4, own: 3 }, { own: -5 }, { own: -5 }],
    ["SE JOINDRE AU COMBAT", {}, {}, {}],
    ["SEUL CONTRE TOUS", { glory: 3 }, {}, {}],
    ["SECOURIR UN ADVERSAIRE BLESSÉ", {}, {}, {}],
    ["SECOURIR UN CAMARADE BLESSÉ", { eachTurn: 1, lasts: "sí" }, {}, {}],
    ["TENEZ CETTE POSITION!", { glory: 2 }, {}, {}],
  ])("%s, won, lost and refused", (name, ...expected) => {
    expect(["succès", "échec", "refus"].map((outcome) => effects(name, outcome))).toEqual(expected);
  });

  test("a position held in the front line is worth twice as much", () => {
    expect(effects("Tenez cette position", "succès", "Première Ligne")).toEqual({ glory: 4 });
  });

  test("the enemy's banner gives no rank until it is brought home", () => {
    expect(effects("Tomar el estandarte enemigo", "sin terminar")).toEqual({ enemy: -5, lasts: "sí" });
  });
});

describe("the dice", () => {
  const rolls = (...handful) =>
    Array.from({ length: 2000 }, (_, turn) => call("MASAS_DADOS", "semilla", `${turn} Toturi`, ...handful));

  test("come out the same every time, and otherwise with another seed", () => {
    expect(rolls(10)).toEqual(rolls(10));
    const seeds = ["a", "b", "c", "d"].map((seed) => call("MASAS_DADOS", seed, "1 A", 100, 30));
    expect(new Set(seeds).size).toBe(4);
  });

  test("show every face about as often", () => {
    const all = rolls(10);
    const counts = Array.from({ length: 10 }, (_, i) => all.filter((face) => face === i + 1).length);
    expect(counts.filter((count) => count < 150 || count > 250)).toEqual([]);
  });

  test("of the two generals do not follow each other", () => {
    const pair = (seed) => ["1 A", "1 B"].map((name) => call("MASAS_DADOS", seed, name, 10)).join();
    const pairs = Array.from({ length: 2000 }, (_, seed) => pair(seed + 1));
    const counts = [...new Set(pairs)].map((one) => pairs.filter((other) => other === one).length);
    expect(counts).toHaveLength(100);
    expect(Math.max(...counts)).toBeLessThan(40);
  });

  test("explode only when told to", () => {
    expect(rolls(10, 1, 1, "sí")).not.toContain(10);
    expect(Math.max(...rolls(10, 1, 1, "sí"))).toBeGreaterThan(20);
  });

  test("keep the best", () => {
    const all = rolls(6, 5, 1);
    expect(all.filter((face) => face === 6).length / all.length).toBeCloseTo(1 - (5 / 6) ** 5, 1);
  });
});

test.each([
  ["MASAS_TABLA", [12.5, "apoyo", "gana"], "total: debe ser un número entero, y es 12,5."],
  ["MASAS_TABLA", [12, "", "gana"], "implicacion: falta. Escribe apoyo, retirado, trabado o primera línea."],
  ["MASAS_TABLA", [12, "apoyo", 2], "estado: 2 no se entiende."],
  ["MASAS_DADOS", ["a", "b", 1, 1, 1, "sí"], "caras: debe ser un número entero, de 2 en adelante"],
  ["MASAS_DADOS", ["a", "b", 10, 2, 3], "guardados: no puede pasar de 2."],
  ["MASAS_DADOS", ["", "b", 10], "semilla: falta."],
])("%s%j is refused", (name, args, message) => {
  expect(refusal(name, ...args)).toContain(message);
});

test("a position cannot be held from the rear", () => {
  expect(() => call("MASAS_OPORTUNIDAD", "Mantener la posición", "éxito", "apoyo")).toThrow(
    "implicacion: esa oportunidad exige trabado o primera línea.",
  );
});
