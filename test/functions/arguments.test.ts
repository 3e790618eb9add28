import { call, column, FunctionError, metadata, refusal } from "./bundle";

const RULES = [["Redondeo", "abajo"]];
const VALID = {
  ATAQUE_TOTAL: [column("La1"), column(5), 1, "La1", RULES],
  DEFENSA_TOTAL: [column("La1"), column(5), 2, 1, "La1", RULES],
  PERDIDAS_VENCEDOR: [12, 6, RULES],
  COMBATE: [12, 6, 11, 9, RULES],
  VALOR_EFECTIVO: [6, 75, 1],
  COSTE_REABASTECIMIENTO: [0.5],
  TURNOS_REABASTECIMIENTO: [0.5],
  KOKU_ASENTAMIENTO: ["ciudad", "rica", 3, 1, 20],
  ENTRENAMIENTO: ["pueblo"],
  MES_DEL_TURNO: [3],
  MOVIMIENTO: [4, 10, "personalidad", "mar"],
  TURNOS_DE_VIAJE: [9, 4, 10, "personalidad", "mar"],
};

const parameters = Object.entries(VALID).flatMap(([name, args]) =>
  metadata
    .find((it) => it.name === name)
    .parameters.map((parameter, at) => ({
      name,
      parameter: parameter.name,
      withCell: (cell) => args.with(at, parameter.dimensionality === "matrix" ? [[cell]] : cell),
    })),
);

function outcome(name, args) {
  try {
    return call(name, ...args);
  } catch (error) {
    if (error instanceof FunctionError) return error.code;
    throw error;
  }
}

describe.each(parameters)("$name's $parameter", ({ name, parameter, withCell }) => {
  test('takes an empty cell alike as null, "" or 0', () => {
    const [first, ...others] = [0, "", " ", null, undefined].map((blank) => outcome(name, withCell(blank)));
    for (const other of others) expect(other).toEqual(first);
  });

  test.each(["muchos".repeat(99), true, { type: "Entity" }])("refuses nonsense (%#) by name", (nonsense) => {
    const message = refusal(name, ...withCell(nonsense));
    expect(message).toContain(parameter);
    expect(message.length).toBeLessThanOrEqual(255);
  });
});

test.each([
  ["COSTE_REABASTECIMIENTO", [0], 0],
  ["COSTE_REABASTECIMIENTO", [25], 1],
  ["COSTE_REABASTECIMIENTO", [" 50 % "], 2],
  ["COSTE_REABASTECIMIENTO", ["0,75"], 3],
  ["TURNOS_REABASTECIMIENTO", ["0%"], 0],
  ["TURNOS_REABASTECIMIENTO", [0.35 - 0.1], 3],
  ["TURNOS_REABASTECIMIENTO", ["75"], 9],
  ["VALOR_EFECTIVO", [6, 1], 6],
  ["KOKU_ASENTAMIENTO", [" ALDEA ", "Medio"], 10],
  ["KOKU_ASENTAMIENTO", ["pueblo", "rico", 2], 30],
  ["KOKU_ASENTAMIENTO", ["ciudad", "media", 3, 1], 20],
  ["KOKU_ASENTAMIENTO", ["ciudad", "media", 12, 3], 0],
  ["KOKU_ASENTAMIENTO", ["ciudad", "media", 0, 0, "12,5"], 12.5],
  ["KOKU_ASENTAMIENTO", ["capital", "pobre", 6, 0, 48], 24],
  ["ENTRENAMIENTO", ["Capital"], 3],
  ["MES_DEL_TURNO", [2], "Dragón"],
  ["MES_DEL_TURNO", ["13"], "Liebre"],
  ["MOVIMIENTO", [5, 22], 2],
  ["MOVIMIENTO", [5, 10, "Personalidad"], 5],
  ["MOVIMIENTO", [5, 9, "personalidades"], 5],
  ["MOVIMIENTO", [5, 10, "", "MAR"], 5],
  ["TURNOS_DE_VIAJE", [0, 3, 1], 0],
  ["TURNOS_DE_VIAJE", [2, 1, 8], 3],
  ["TURNOS_DE_VIAJE", [12, 4, 8, "personalidad"], 3],
])("%s%j is %j", (name, args, result) => {
  expect(call(name, ...args)).toBe(result);
});

test.each([
  ["COSTE_REABASTECIMIENTO", [0.3], "perdida: debe ser 0, 25, 50 o 75 %, y es 0,3."],
  ["COSTE_REABASTECIMIENTO", [1], "perdida: debe ser"],
  ["COSTE_REABASTECIMIENTO", [-0.25], "perdida: debe ser"],
  ["TURNOS_REABASTECIMIENTO", ["0.25%"], "perdida: debe ser"],
  ["TURNOS_REABASTECIMIENTO", ["%"], "perdida: debe ser"],
  ["VALOR_EFECTIVO", [6, 0], "fuerza: debe ser 100, 75, 50 o 25 %"],
  ["KOKU_ASENTAMIENTO", ["capital", "pobre"], "riqueza: una capital pobre no tiene ingreso en la tabla."],
  ["KOKU_ASENTAMIENTO", ["templo", ""], "tipo: un templo no tiene ingreso en la tabla."],
  ["KOKU_ASENTAMIENTO", ["aldea", ""], "riqueza: falta. Escribe pobre, media o rica."],
  ["KOKU_ASENTAMIENTO", ["aldea", "rica", -1], "turnos_asedio: debe ser un número entero"],
  ["KOKU_ASENTAMIENTO", ["aldea", "rica", 0, 0.25], "recortes: debe ser un número entero"],
  ["KOKU_ASENTAMIENTO", ["aldea", "rica", 0, 0, -5], "ingreso: no puede ser menor que 0"],
  ["ENTRENAMIENTO", ["templo"], "tipo: un templo no figura"],
  ["MES_DEL_TURNO", [0], "turno: debe ser un número entero, de 1 en adelante"],
  ["MES_DEL_TURNO", [1.5], "turno: debe ser un número entero"],
  ["MOVIMIENTO", [-1, 1], "mov: debe ser un número entero"],
  ["PERDIDAS_VENCEDOR", ["0x10", 1], "ataque_vencido: «0x10» no es un número."],
  ["TURNOS_DE_VIAJE", [3, 0, 1], "mov: debe ser un número entero, de 1 en adelante"],
  ["TURNOS_DE_VIAJE", [1e9, 1, 1], "estaciones: no puede pasar de 10000."],
])("%s%j is refused", (name, args, message) => {
  expect(refusal(name, ...args)).toContain(message);
});
