import { call, refusal } from "../functions/bundle";

test.each([
  ["HONOR_REPUTACION", [0, 0, 0, 0], 5],
  ["HONOR_REPUTACION", [1, 0, 1, 0], 9],
  ["HONOR_REPUTACION", [0, 1, 0, 1], 5],
  ["HONOR_REPUTACION", [0, 0, 0, 0, 5], 0],
  ["HONOR_REPUTACION", [3, 2, 4, 1, "7"], 12],
  ["HONOR_BATALLA", ["Victoire"], 3],
  ["HONOR_BATALLA", ["Défaite"], 1],
  ["HONOR_BATALLA", ["Défaite", 0, true, true], -2],
  ["HONOR_BATALLA", ["fuite", 0, "oui"], 0],
  ["HONOR_BATALLA", ["empate", 1], 1],

  ["HONOR_HERIDA", ["Mort"], [["muerto", "no"]]],
  ["HONOR_HERIDA", ["Mort", 3], [["muerto", "no"]]],
  ["HONOR_HERIDA", ["Blessure Grave"], [["convaleciente", "no"]]],
  ["HONOR_HERIDA", ["Blessure Grave", 1], [["disponible", "sí"]]],
  ["HONOR_HERIDA", ["Blessure Légère"], [["con ficha de herida", "sí"]]],
  ["HONOR_HERIDA", ["Blessure Légère", 1], [["disponible", "sí"]]],
  ["HONOR_HERIDA", ["Blessure Superficielle"], [["disponible", "sí"]]],

  ["HONOR_ESCENARIO", [1], [["Enfrentamiento", 10, ""]]],
  ["HONOR_ESCENARIO", [2], [["Captura", 15, 15]]],
  ["HONOR_ESCENARIO", [3], [["Búsqueda", 15, 15]]],
  ["HONOR_ESCENARIO", [4], [["Recuperación", 21, 21]]],
  ["HONOR_ESCENARIO", [5], [["Ruptura", 21, 21]]],
  ["HONOR_ESCENARIO", [6], [["Rescate", 24, 24]]],
  ["HONOR_ESCENARIO", [1, "oui"], [["Duelo", 8, 14]]],
  ["HONOR_ESCENARIO", [2, "oui"], [["Toma del puente", 21, 21]]],
  ["HONOR_ESCENARIO", [3, "oui"], [["Ataque al alba", 15, 24]]],
  ["HONOR_ESCENARIO", [4, "oui"], [["Combate al ocaso", 15, 24]]],

  ["HONOR_ALCANCE", ["Arcs", "Nuit"], [[12, 6]]],
  ["HONOR_ALCANCE", ["Arquebuses", "Nuit"], [[10, ""]]],
  ["HONOR_ALCANCE", ["Armes de Jet", "Nuit Noire"], [[3, ""]]],
  ["HONOR_ALCANCE", ["Arcs", "Aube"], [[18, 9]]],
  ["HONOR_ALCANCE", ["Arquebuses", "Crépuscule"], [[15, ""]]],
  ["HONOR_ALCANCE", ["Armes de Jet", "penumbra"], [[6, ""]]],
])("%s%j is %j", (name, args, result) => {
  expect(call(name, ...args)).toEqual(result);
});

test("reinforcements get a die more each turn after the first", () => {
  expect([1, 2, 3, 4, 5].map((turn) => call("HONOR_REFUERZOS", turn))).toEqual([0, 1, 2, 3, 4]);
});

test.each([
  ["Attaque à l'Aube", null, "noche noche noche noche noche"],
  ["Attaque à l'Aube", 2, "noche noche penumbra día terminada"],
  ["Combat au Crépuscule", 3, "día día día penumbra noche"],
  ["Percée", 2, "día día día día día"],
])("in %s, with the sun moving after turn %j, the turns are: %s", (scenario, change, lights) => {
  expect([1, 2, 3, 4, 5].map((turn) => call("HONOR_LUZ", scenario, turn, change)).join(" ")).toBe(lights);
});

test.each([
  ["HONOR_REPUTACION", [-1, 0, 0, 0], "victorias: debe ser un número entero"],
  ["HONOR_REPUTACION", [0, 0, 0, 0, -4], "gastado: debe ser un número entero"],
  ["HONOR_ESCENARIO", [5, "sí"], "dado: no puede pasar de 4."],
  ["HONOR_LUZ", ["Ataque al alba", 3, 1], "cambio: debe ser un número entero, de 2 en adelante"],
  ["HONOR_ALCANCE", ["arco", "día"], "luz: el texto solo da alcances de noche y en penumbra."],
])("%s%j is refused", (name, args, message) => {
  expect(refusal(name, ...args)).toContain(message);
});
