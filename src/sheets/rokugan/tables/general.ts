import type { Campaign, Heading } from "../../../game/state/campaign";
import type { House, Player } from "../../../game/state/players";

import { CLAN_RANKS } from "../../../rules/clans";
import {
  DEFAULT_SETTINGS,
  LOSS_RULES,
  ROUNDINGS,
  SETTING_NAMES,
  type Settings,
} from "../../../rules/settings";
import { spell } from "../../../rules/words";
import { derived, stored, type References, type Table } from "../../description";
import { name, nameIn, number, optional, orElse, text, whole, wholes, word } from "../../kinds";
import type { Facts } from "../facts";
import { amount, count, lastTurn, monthName, sumOf, yesNo } from "../vocabulary";

export const CAMPAIGN_ID = stored("Identificador", "id", name, "Distingue esta campaña de otras.", {
  zone: "plain",
});
export const TURN = stored("Turno", "turn", { ...whole, blank: 1 }, "El turno que se va a jugar.", {
  zone: "plain",
});
export const PLAYER_ID = stored("Jugador", "player", name, "Tu nombre en las órdenes de los demás.");

const HEADING = [
  stored("Campaña", "name", text, "El nombre de la campaña."),
  TURN,
  derived<{ turn: number }, Facts>(
    "Mes",
    "Cosecha en el Gallo, pagos en el Perro, monzón en el Cerdo y luego invierno.",
    {
      formula: ({ cell }) => `ROKUGAN.MES_DEL_TURNO(${cell("Turno")})`,
      value: ({ turn }) => monthName(turn),
    },
  ),
  stored("Plazo", "deadline", text, "El último minuto para enviar la ficha, como 2027-01-08 23:59."),
  stored("Zona horaria", "timeZone", text, "La del plazo, como Europe/Madrid."),
  stored("Correo del máster", "masterEmail", text, "Adonde se envían las fichas."),
  stored("Aviso", "notice", text, "Una línea que leen todos los jugadores.", { wrap: true }),
  CAMPAIGN_ID,
];

export const MASTERS_GENERAL: Table<
  Omit<Heading, "settings"> & Pick<Campaign, "seed" | "newClanPoints"> & { readonly fingerprint: string },
  Facts
> = {
  name: "General",
  about: "La campaña y su calendario.",
  form: true,
  columns: [
    ...HEADING,
    stored("Semilla", "seed", text, "Secreta: de ella salen todos los sorteos."),
    stored("Puntos del objetivo 10", "newClanPoints", amount, "El reglamento no los da: los decides tú."),
    stored("Huella", "fingerprint", text, "Con ella, «rokugan replay» distingue tus cambios de un fallo.", {
      zone: "plain",
      aside: true,
    }),
  ],
};

const HOUSE = [
  stored("Familia", "family", text, "El nombre de la familia."),
  stored("Clan", "clan", text, "Las familias de un mismo clan lo escriben igual."),
  stored("Rango", "rank", word(CLAN_RANKS), "El de su clan."),
  stored("Letras", "letters", name, "Las dos letras con que empiezan sus códigos."),
  stored("Iniciativa", "initiative", whole, "El puesto ganado en la puja: el 1 actúa primero."),
  stored("Eliminado", "eliminated", yesNo, "Si ha quedado fuera de la partida."),
];

const TREASURY = stored("Koku", "koku", number, "El tesoro. Puede ser negativo.");

function accounts<Row>(idOf: (row: Row) => string) {
  const ownSum = (at: References, sheet: string, header: string) =>
    sumOf(at, sheet, header, "Jugador", at.cell("Jugador"));
  const account = (
    header: string,
    hint: string,
    part: "income" | "upkeep" | "balance",
    formula: (at: References) => string,
  ) =>
    derived<Row, Facts>(header, hint, {
      formula,
      value: (row, { figures }) => figures.accounts(idOf(row))?.[part] ?? null,
    });
  return [
    account("Ingresos", "La próxima cosecha, si nada cambia.", "income", (at) =>
      ownSum(at, "Territorios", "Koku"),
    ),
    account("Mantenimiento", "Lo que cuestan al año tropas, personalidades y castillos.", "upkeep", (at) =>
      ["Tropas", "Personalidades", "Territorios"].map((sheet) => ownSum(at, sheet, "Mant")).join("+"),
    ),
    account(
      "Balance",
      "Ingresos menos mantenimiento.",
      "balance",
      ({ cell }) => `ROUND(${cell("Ingresos")}-${cell("Mantenimiento")},6)`,
    ),
  ];
}

const STANDING = [
  stored("Daimyo", "daimyo", optional(nameIn("Personalidades")), "La personalidad con más gloria."),
  stored("Objetivo", "objective", optional(whole), "El objetivo elegido, del 1 al 10."),
  stored("Cumplido en el turno", "objectiveMet", lastTurn, "Cuándo se cumplió el objetivo."),
  stored("Puntos", "points", amount, "Puntos de victoria."),
  stored("Conquistas", "conquered", wholes, "Cada asentamiento conquistado alguna vez."),
  stored("Campeones vencidos", "championsSlain", count, "Campeones de clan muertos en duelo."),
  stored("Sello", "seal", text, "Cierra los mensajes del jugador."),
  stored("Correo", "email", text, "Adonde se envía su ficha."),
  stored("Turnos perdidos", "missedTurns", count, "Fichas sin enviar y sin excusa."),
  stored("Sin dueño", "unowned", yesNo, "Si nadie juega esta familia, su ficha no se espera y juega sola."),
  stored("Último número", "lastNumber", count, "El último dado a un código. Nunca se repiten."),
];

const ID = stored("Jugador", "id", name, "Una palabra corta. Da nombre a sus archivos.");

export const PLAYERS: Table<Player, Facts> = {
  name: "Jugadores",
  about: "Cada jugador, con sus ingresos, su mantenimiento y su balance anual.",
  columns: [ID, ...HOUSE, TREASURY, ...accounts<Player>(({ id }) => id), ...STANDING],
};

export const HOUSES: Table<House, Facts> = {
  name: "Jugadores",
  about: "Lo que todos saben de cada familia.",
  columns: [ID, ...HOUSE],
};

/** The heading and the player in one form. Both have an `id`, so the player's goes by another name. */
export type Standing = Omit<Heading, "settings"> & Omit<Player, "id"> & { readonly player: string };

export const PLAYERS_GENERAL: Table<Standing, Facts> = {
  name: "General",
  about: "Tu familia, tus cuentas y el calendario.",
  form: true,
  columns: [
    PLAYER_ID,
    TREASURY,
    ...accounts<Standing>(({ player }) => player),
    ...HEADING,
    ...HOUSE,
    ...STANDING,
  ],
};

export const RULES: Table<Settings, Facts> = {
  name: "Reglas",
  about: "Las tres reglas que cada campaña fija a su gusto.",
  form: true,
  columns: [
    stored(
      spell(SETTING_NAMES, "purse"),
      "purse",
      orElse(number, DEFAULT_SETTINGS.purse),
      "Koku de cada jugador para la puja inicial.",
    ),
    stored(
      spell(SETTING_NAMES, "losses"),
      "losses",
      orElse(word(LOSS_RULES), DEFAULT_SETTINGS.losses),
      "Bajas del vencedor: por el ataque del vencido menos su defensa (diferencia), o sin signo (absoluta).",
    ),
    stored(
      spell(SETTING_NAMES, "rounding"),
      "rounding",
      orElse(word(ROUNDINGS), DEFAULT_SETTINGS.rounding),
      "La media de un ejército: sin redondear (exacto), hacia abajo o al entero más cercano.",
    ),
  ],
};
