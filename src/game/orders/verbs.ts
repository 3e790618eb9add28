import type { Words } from "../../rules/words";

export type UnitVerb = keyof typeof UNIT_VERBS;
export const UNIT_VERBS = {
  move: ["Mover", "Moverse", "Desplazarse", "Viajar", "Marchar", "Navegar"],
  join: ["Unirse", "Unir"],
  leave: ["Separarse", "Separar"],
  embark: ["Embarcar"],
  land: ["Desembarcar"],
  enterCastle: ["Entrar al castillo", "Entrar en el castillo", "Entrar"],
  leaveCastle: ["Salir del castillo", "Salir"],
  resupply: ["Reabastecer", "Reabastecerse"],
  attack: ["Atacar"],
  defend: ["Defender", "Defenderse"],
  siege: ["Asediar", "Asedio"],
  checkpoint: ["Poner control", "Control", "Puesto de control"],
  lift: ["Levantar", "Levantar asedio", "Levantar control"],
  duel: ["Desafiar", "Duelo", "Retar"],
  play: ["Jugar carta", "Jugar", "Carta"],
  cast: ["Jugar en secreto"],
  ally: ["Proponer alianza", "Aliarse"],
  give: ["Regalar", "Dar"],
  sell: ["Vender"],
  free: ["Acción libre", "Libre"],
} as const satisfies Words<string>;

/** What people write to say "no order". */
export const REST: Words<"rest"> = { rest: ["Descansar", "Nada", "Ninguna", "-", "—", ""] };

export const SETTLEMENT_VERBS: Words<"train"> = { train: ["Entrenar", "Reclutar"] };

export type CourtVerb = keyof typeof COURT_VERBS;
export const COURT_VERBS = {
  objective: ["Elegir objetivo"],
  enemy: ["Declarar enemigo"],
  acceptMission: ["Aceptar misión"],
  refuseMission: ["Rechazar misión"],
  papers: ["Dar papeles"],
  revokePapers: ["Retirar papeles"],
  breakAlliance: ["Romper alianza"],
  release: ["Liberar cautivo"],
  seal: ["Cambiar sello"],
  audience: ["Pedir audiencia"],
  imperialPapers: ["Dar papeles imperiales"],
  callToArms: ["Llamar a las armas"],
  nameEmerald: ["Nombrar Campeón Esmeralda"],
  dismissEmerald: ["Cesar al Campeón Esmeralda"],
  nameChampion: ["Nombrar campeón de clan"],
  nameHeir: ["Nombrar heredero"],
  raise: ["Hacer clan mayor"],
  lower: ["Hacer clan menor"],
  newClan: ["Reconocer clan nuevo"],
  winterCourt: ["Convocar corte de invierno"],
  tribute: ["Pedir tributo"],
  land: ["Pedir asentamiento"],
  seppuku: ["Pedir seppuku"],
  levy: ["Pedir tropa"],
  command: ["Mandar a un vasallo"],
} as const satisfies Words<string>;

export type Courier = keyof typeof COURIERS;
export const COURIERS = {
  pigeon: ["paloma", "paloma mensajera"],
  messenger: ["mensajero", "mensajera"],
  personality: ["personalidad"],
} as const satisfies Words<string>;

export type DuelKind = keyof typeof DUEL_KINDS;
export const DUEL_KINDS = {
  iaijutsu: ["iaijutsu"],
  kenjutsu: ["kenjutsu"],
  magic: ["magia", "mágico"],
} as const satisfies Words<string>;

export const ANYONE: Words<"anyone"> = { anyone: ["cualquiera", "todos", "a cualquiera", "a todos", "todo"] };
export const NOBODY_WORDS: Words<"nobody"> = { nobody: ["nadie", "ninguno", "-"] };
