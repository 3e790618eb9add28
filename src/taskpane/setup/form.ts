/** The set-up form. Bids come in by mail over days, so it is kept in this browser between visits. */
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { type Applicant, withMore } from "../../game/setup/applicants";
import type { Blueprint } from "../../game/setup/blueprint";
import { USUAL_PLAYERS, USUAL_TROOPS } from "../../game/setup/size";
import type { Campaign } from "../../game/state/campaign";
import type { Texts } from "../../i18n/languages";
import { DEFAULT_SETTINGS } from "../../rules/settings";
import { secretSeed } from "../secret-seed";

export type SetupStep = keyof Texts["setupTab"]["steps"];

interface Form {
  readonly step: SetupStep;
  readonly blueprint: Blueprint;
}

const blankForm = (): Form => ({
  step: "families",
  blueprint: {
    seed: secretSeed(),
    name: "",
    masterEmail: "",
    deadline: "",
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    applicants: withMore([], USUAL_PLAYERS),
    shadowlands: false,
    map: "sample",
    troops: String(USUAL_TROOPS),
    purse: String(DEFAULT_SETTINGS.purse),
  },
});

export const useForm = create<Form>()(persist(blankForm, { name: "rokugan-setup" }));

export const showStep = (step: SetupStep) => useForm.setState({ step });

export const clearForm = () => useForm.setState(blankForm());

export const revise = (changes: Partial<Blueprint>) =>
  useForm.setState(({ blueprint }) => ({ blueprint: { ...blueprint, ...changes } }));

export function reviseApplicant(index: number, changes: Partial<Applicant>): void {
  const { applicants } = useForm.getState().blueprint;
  revise({ applicants: applicants.map((one, at) => (at === index ? { ...one, ...changes } : one)) });
}

export function takeTablesOf(campaign: Campaign): void {
  const { name, settings, stations, roads, settlements, catalogue, deck, missionList } = campaign;
  const map = { name, settings, stations, roads, settlements, catalogue, deck, missionList };
  revise({ map, purse: String(settings.purse) });
}

export function enterPlayersOf({ players }: Campaign): void {
  const families = players.filter(({ rank }) => rank !== "shadowlands");
  revise({
    applicants: families.map(({ id, clan, family, email, letters, rank, unowned }) => ({
      ...{ id, clan, family, email, letters, rank, unowned },
      bids: [],
    })),
    shadowlands: families.length < players.length,
  });
}
