export const tabs = {
  start: "Inicio",
  sheets: "Hojas",
  check: "Revisar",
  accounts: "Cuentas",
  workbook: "Libro",
};
