/** Files opened on the web page, with what was typed in them. They stay in this browser's own storage. */
import { createStore, del, get, set, values } from "idb-keyval";
import type { Entry } from "./open-workbook";

export interface Draft {
  readonly id: string;
  readonly name: string;
  /** The file as it was opened. */
  readonly bytes: Uint8Array;
  /** Everything written in it since, in order. */
  readonly entries: readonly Entry[];
  readonly unsaved: boolean;
  readonly changedAt: number;
}

/** Each browser tab remembers its own file. */
const CURRENT = "rokugan-draft";

const drafts = createStore("rokugan", "drafts");

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newDraft(name: string, bytes: Uint8Array): Draft {
  return { id: newId(), name, bytes, entries: [], unsaved: false, changedAt: Date.now() };
}

export async function keepDraft(draft: Draft): Promise<void> {
  sessionStorage.setItem(CURRENT, draft.id);
  await set(draft.id, draft, drafts);
}

export const discardDraft = ({ id }: Draft): Promise<void> => del(id, drafts);

/** Gives a draft a new id: another browser tab may have it open, and the two must not write over each other. */
export async function takeOver(draft: Draft): Promise<Draft> {
  const own = { ...draft, id: newId() };
  await keepDraft(own);
  await discardDraft(draft);
  return own;
}

/** The file that this tab had open before it was reloaded. */
export const currentDraft = async (): Promise<Draft | undefined> =>
  get<Draft>(sessionStorage.getItem(CURRENT) ?? "", drafts);

/** Only a draft with unsaved changes outlives its being left. */
export async function leaveDraft(): Promise<void> {
  const draft = await currentDraft();
  sessionStorage.removeItem(CURRENT);
  if (draft && !draft.unsaved) await discardDraft(draft);
}

/** Newest first. */
export const allDrafts = async (): Promise<Draft[]> =>
  (await values<Draft>(drafts)).sort((a, b) => b.changedAt - a.changedAt);
