import type { TreasuryMonth } from "../../game/forecast/treasury";
import type { Advice } from "../catalogue";
import { phrasing } from "../phrasing";

const { count, number, signed } = phrasing("es");

interface Strike {
  readonly isOwn: boolean;
  readonly isFirst: boolean;
  readonly attack: number;
  readonly defence: number;
  readonly kills: boolean;
}

export const forecast = {
  unsound: "El libro tiene errores. Corrígelos en «Revisar» y podrás prever un combate.",
  noUnits: "No hay ninguna unidad que pueda combatir.",
  battle: "Prever un combate",
  unit: "Unidad",
  newArmy: (founder: string) => `El nuevo de ${founder}`,
  roles: { attacker: "Ataca", defender: "Defiende" },
  stats: { attack: "Ataque", defence: "Defensa" },
  terms: ["Valor", "Media", "Tropas", "Cartas", "Lugar", "Total"],
  afterOrders: "Tal como la dejan tus órdenes, al final de su marcha.",
  against: "Según quién esté enfrente",
  rival: "Rival",
  supposed: "Con los valores que yo ponga",
  foe: { attack: "Ataque del rival", defence: "Defensa del rival" },
  notANumber: ["No es un número.", "Escribe 0 o más."] as Advice,
  results: { win: "Victoria", draw: "Empate", loss: "Derrota" },
  toll: (share: number) => `−${share * 100} %`,
  summary: {
    attacker: (attack: number, defence: number) =>
      `Vences si su defensa es menor que ${number(attack)}. Si no, pierdes cuando su ataque pasa de ${number(defence)}.`,
    defender: (attack: number, defence: number) =>
      `Pierdes si su ataque pasa de ${number(defence)}. Si no, vences cuando su defensa es menor que ${number(attack)}.`,
  },
  pointAtChart: "Los porcentajes son tus bajas al vencer. Pulsa una casilla para ver ese combate.",
  strike: ({ isOwn, isFirst, attack, defence, kills }: Strike) =>
    `${isOwn ? (isFirst ? "Golpeas primero" : "Respondes") : isFirst ? "El rival golpea primero" : "El rival responde"}: ` +
    `ataque ${number(attack)} contra defensa ${number(defence)}, ${kills ? (isOwn ? "y lo destruyes" : "y te destruye") : "y no basta"}.`,
  bothRetreat: "Cada bando pierde la mitad y se retira.",
  victorLoses: (difference: number, share: number) =>
    `El ataque del vencido menos la defensa del vencedor da ${signed(difference)}: el vencedor ${share ? `pierde el ${share * 100} %` : "no tiene bajas"}.`,
  quarters: (lost: number, had: number) => `Conservas ${had - lost} de tus ${had} cuartos de tropa.`,

  bestArmy: (place: string) => `El mejor ejército en ${place}`,
  muster: "Tropas",
  musters: { all: "Todas", attack: "Para atacar", defence: "Para defender" },
  form: "Ordenar que se forme",
  formed: "Así queda este turno",
  tooFew: "Un ejército necesita dos tropas en la misma estación.",
  allIsBest: "Aquí ninguna tropa estorba: lo mejor es juntarlas todas. Sin contar el terreno.",
  weakLowers: "Cada tropa suma 1, pero una débil baja la media más que eso. Sin contar el terreno.",

  treasury: "El tesoro en los próximos doce meses",
  treasuryChart: "Koku al acabar cada mes. Las cifras están en «Mes a mes».",
  treasuryIs:
    "Koku al acabar cada mes, si se cumplen tus órdenes de este turno y luego nada cambia. Los asedios siguen, y las tropas que acaben de entrenarse también pagan.",
  monthByMonth: "Mes a mes",
  treasuryColumns: ["Mes", "Cosecha", "Mant.", "Otros", "Tesoro"],
  canPay: ({ turn, upkeep, koku }: TreasuryMonth): Advice => [
    "Podrás pagar en el mes del Perro",
    `En el turno ${turn} el mantenimiento será de ${number(upkeep)} koku, y te quedarán ${number(koku)}.`,
  ],
  cannotPay: ({ turn, upkeep, koku }: TreasuryMonth): Advice => [
    "No podrás pagar en el mes del Perro",
    `En el turno ${turn} el mantenimiento será de ${number(upkeep)} koku, y te faltarán ${number(-koku)}.`,
  ],

  lastCheck: "Antes de enviar",
  nothingLoose: "No quedan unidades sin órdenes ni experiencia por gastar",
  idle: (units: number) => `${count(units, "unidad", "unidades")} sin órdenes`,
  idleRest: "Descansarán este turno. Pulsa una para verla en el mapa.",
  unspent: "Experiencia sin gastar",
  letterNotAdded: "Tienes un mensaje escrito que no está en la ficha",
  noObjective: "Aún no has elegido objetivo: ir a la corte",
  send: (master: string, deadline: string) =>
    `Guarda el libro y envíalo por correo ${master ? `a ${master}` : "al máster"}${deadline && ` antes del ${deadline}`}. Un turno enviado no se puede cambiar.`,
  saveToSend: "Descargar la ficha",
};
