/** The master's workbook: the whole state of a campaign, all of it editable. */
import { checkCampaign } from "../../game/audit";
import type { Campaign } from "../../game/state/campaign";
import { fold } from "../../rules/words";
import {
  keyOf,
  sheetOf,
  stored,
  valueOf,
  worded,
  type Design,
  type Lists,
  type Sheet,
  type Table,
} from "../description";
import { drawBook } from "../draw";
import type { Drawing } from "../drawing";
import { text } from "../kinds";
import { SPANISH } from "../phrases";
import { factsOf, type Facts } from "./facts";
import { ARMIES } from "./tables/armies";
import { CALCULATOR, NO_TRIAL } from "./tables/calculator";
import { CARDS, DECK, HAZARDS_LAID } from "./tables/cards";
import { CARRIED_LETTERS, MISSION_LIST, MISSIONS, PACTS, PROPOSALS, TITLES } from "./tables/court";
import { MASTERS_GENERAL, PLAYERS, RULES } from "./tables/general";
import { CHRONICLE, DECISIONS, OWNERS_SEEN, SIGHTINGS } from "./tables/knowledge";
import { ROADS, SETTLEMENTS, STATIONS } from "./tables/land";
import { PERSONALITIES, TROOPS } from "./tables/units";
import { BLOCKS, CATALOGUE, TRAININGS } from "./tables/works";
import { captionOf, FORMAT, type ListOf } from "./vocabulary";

interface Note {
  readonly subject: string;
  readonly text: string;
}

/** What the master writes for himself. No player sees it, and it goes from turn to turn. */
export interface Notes {
  readonly loose: readonly Note[];
  /** By sheet and row: `Tropas la3`. */
  readonly beside: Readonly<Record<string, string>>;
}

export const NO_NOTES: Notes = { loose: [], beside: {} };

export interface MasterBook {
  readonly campaign: Campaign;
  readonly notes: Notes;
  /** Of the last turn's result, as it was before any edit. Blank in the first turn. */
  readonly fingerprint: string;
}

type MasterSheet = Sheet<MasterBook, Facts>;

const PRIVATE = { aside: true, wrap: true };

export const NOTES: Table<Note, Facts> = {
  name: "Notas",
  about: "Para ti. Ningún jugador las ve, y pasan al libro del turno siguiente.",
  columns: [
    stored("Asunto", "subject", text, "De qué trata.", { ...PRIVATE, width: 24 }),
    stored("Nota", "text", text, "Lo que quieras recordar.", { ...PRIVATE, width: 100 }),
  ],
};

const NOTE = stored("Notas", "note", text, "Para ti. Pasa al turno siguiente.", { ...PRIVATE, width: 36 });

const listed = <List extends ListOf<Campaign>>(
  list: List,
  table: Table<Campaign[List][number], Facts>,
  spare: number,
): MasterSheet =>
  sheetOf(table, { list, zone: "grey", spare, rows: ({ campaign }: MasterBook) => campaign[list] });

const noteKey = (sheet: Sheet, row: object): string =>
  `${sheet.name} ${fold(String(valueOf(keyOf(sheet), row, undefined)))}`;

const annotated = (sheet: MasterSheet): MasterSheet => ({
  ...sheet,
  columns: [...sheet.columns, NOTE],
  rows: (book) =>
    sheet.rows(book).map((row) => ({ note: book.notes.beside[noteKey(sheet, row)] ?? "", ...row })),
});

const CAMPAIGN_SHEETS = [
  annotated(listed("players", PLAYERS, 10)),
  annotated(listed("personalities", PERSONALITIES, 40)),
  annotated(listed("troops", TROOPS, 220)),
  annotated(listed("armies", ARMIES, 30)),
  annotated(listed("settlements", SETTLEMENTS, 30)),
  listed("cards", CARDS, 60),
  listed("deck", DECK, 30),
  listed("catalogue", CATALOGUE, 20),
  listed("trainings", TRAININGS, 20),
  listed("blocks", BLOCKS, 20),
  listed("missions", MISSIONS, 20),
  listed("missionList", MISSION_LIST, 20),
  listed("proposals", PROPOSALS, 10),
  listed("pacts", PACTS, 20),
  listed("titles", TITLES, 10),
  listed("carriedLetters", CARRIED_LETTERS, 10),
  listed("hazards", HAZARDS_LAID, 10),
  annotated(listed("stations", STATIONS, 60)),
  listed("roads", ROADS, 100),
  listed("chronicle", CHRONICLE, 10),
  listed("sightings", SIGHTINGS, 10),
  listed("ownersSeen", OWNERS_SEEN, 10),
  { ...listed("decisions", DECISIONS, 0), zone: "plain", optional: true } as const,
];

function assemble(lists: Lists): MasterBook {
  const beside: Record<string, string> = {};
  const held = CAMPAIGN_SHEETS.map((sheet) => {
    const rows = lists[sheet.list] ?? [];
    const withoutNote = ({ note, ...row }: { note?: string }) => {
      if (note) beside[noteKey(sheet, row)] = note;
      return row;
    };
    return [sheet.list, sheet.columns.includes(NOTE) ? rows.map(withoutNote) : rows] as const;
  });
  const { fingerprint, ...heading } = lists.heading?.[0] as Pick<MasterBook, "fingerprint">;
  const campaign = { ...heading, settings: lists.settings?.[0], ...Object.fromEntries(held) };
  return {
    campaign: campaign as Campaign,
    notes: { loose: lists.notes as readonly Note[], beside },
    fingerprint,
  };
}

export const MASTER_BOOK: Design<MasterBook, Facts> = {
  kind: "Conquista Rokugan: máster",
  format: FORMAT,
  phrases: SPANISH,
  guarded: true,
  steps: [
    "Guarda este archivo, ábrelo y pulsa «Habilitar edición». Contiene toda la campaña: no se lo envíes a nadie.",
    "Abre el panel Conquista Rokugan: pone las fórmulas en las celdas rojas y te abre las grises.",
    "Sin el panel, desprotege la hoja, edita y ejecuta «rokugan recalc» para poner al día las celdas rojas.",
  ],
  sheets: [
    sheetOf(MASTERS_GENERAL, {
      list: "heading",
      zone: "grey",
      rows: ({ campaign, fingerprint }: MasterBook) => [{ ...campaign, fingerprint }],
    }),
    sheetOf(RULES, {
      list: "settings",
      zone: "grey",
      rows: ({ campaign }: MasterBook) => [campaign.settings],
    }),
    ...CAMPAIGN_SHEETS,
    sheetOf(CALCULATOR, { list: "trial", zone: "grey", rows: () => [NO_TRIAL] }),
    sheetOf(NOTES, { list: "notes", zone: "grey", spare: 40, rows: ({ notes }: MasterBook) => notes.loose }),
  ],
  heading: ({ campaign }) => [campaign.name, `Máster · ${captionOf(campaign.turn)}`, campaign.notice],
  assemble,
  derive: ({ campaign }) => factsOf(campaign),
  check: ({ campaign }, texts) => worded(checkCampaign(campaign), texts.audit),
};

export const drawMaster = (campaign: Campaign, notes: Notes = NO_NOTES, fingerprint = ""): Drawing =>
  drawBook(MASTER_BOOK, { campaign, notes, fingerprint });
