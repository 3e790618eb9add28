import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { signatureOf } from "../../scripts/metadata";
import { implementations, metadata, source } from "./bundle";

describe("the built functions", () => {
  test("keep the signatures that workbooks rely on", () => {
    expect(metadata.map((it) => signatureOf(it, ","))).toEqual(
      expect.arrayContaining([
        "ATAQUE_TOTAL(tropas, ataques, [varios], [ejercito], [reglas])",
        "DEFENSA_TOTAL(tropas, defensas, [terreno], [varios], [ejercito], [reglas])",
        "PERDIDAS_VENCEDOR(ataque_vencido, defensa_vencedor, [reglas])",
        "COMBATE(at_atacante, def_atacante, at_defensor, def_defensor, [reglas])",
        "COSTE_REABASTECIMIENTO(perdida)",
        "TURNOS_REABASTECIMIENTO(perdida)",
        "KOKU_ASENTAMIENTO(tipo, riqueza, [turnos_asedio], [recortes], [ingreso])",
        "ENTRENAMIENTO(tipo)",
        "MES_DEL_TURNO(turno)",
        "MOVIMIENTO(mov, turno, [unidad], [medio])",
        "MASAS_ESTADO(tirada_propia, tirada_rival)",
        "MASAS_TABLA(total, implicacion, estado)",
        "HONOR_REPUTACION(victorias, derrotas, misiones, deshonores, [gastado])",
        "IMPETUS_JABALINA(fases)",
        "IMPETUS_PICAS(vbu, impetu, disciplina)",
      ]),
    );
  });

  test("associate exactly the ids of the metadata, each once", () => {
    expect([...implementations.keys()].sort()).toEqual(metadata.map(({ id }) => id).sort());
  });

  test("do nothing in a page without Office", () => {
    expect(() => runInNewContext(source, {})).not.toThrow();
  });

  test("weigh under 11 KB gzipped", () => {
    expect(gzipSync(source).length).toBeLessThan(11_000);
  });
});

// Microsoft's generator lets through names that its documentation forbids, such as D6.
describe.each(metadata.map((it) => [it.name, it]))("%s", (name, { id, description, parameters, options }) => {
  test("has a name that Excel accepts and stores unchanged", () => {
    expect(id).toBe(name);
    expect(name).toMatch(/^[A-Z][A-Z0-9_]{2,127}$/);
    expect(name).not.toMatch(/^([A-Z]{1,3}\d+|R\d*C\d*)$/);
  });

  test("has help for itself and each parameter, in one line that fits a tooltip", () => {
    for (const help of [description, ...parameters.map((it) => it.description)]) {
      expect(help).toMatch(/^.{10,254}\.$/);
    }
  });

  test("takes its arguments unconverted, the optional ones last, and is not volatile", () => {
    expect(parameters.filter((it) => it.type !== "any" || it.repeating)).toEqual([]);
    const optional = parameters.map((it) => Boolean(it.optional));
    expect(optional).toEqual(optional.toSorted());
    expect(options).toBeUndefined();
  });
});
