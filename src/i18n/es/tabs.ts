export const tabs = {
  start: "Inicio",
  sheets: "Hojas",
  check: "Revisar",
  map: "Mapa",
  report: "Informe",
  battle: "Combate",
  court: "Corte",
  week: "Semana",
  setup: "Crear",
  accounts: "Cuentas",
  workbook: "Libro",
};
