import type { ClanRank } from "../../rules/clans";
import { fold } from "../../rules/words";
import { type Entrant, idFrom, someFamilies, usualRank } from "./families";

/** A family on the set-up form. A blank id, letters or rank follows from its names. */
export interface Applicant extends Omit<Required<Entrant>, "rank"> {
  readonly rank: ClanRank | null;
  /** R26: its bid, and then what it adds in each tie. */
  readonly bids: readonly string[];
}

const BLANK_APPLICANT: Applicant = {
  id: "",
  clan: "",
  family: "",
  email: "",
  letters: "",
  rank: null,
  unowned: false,
  bids: [],
};

/** The list with `count` more families, of names that are not on it yet. */
export function withMore(applicants: readonly Applicant[], count: number): Applicant[] {
  const taken = new Set(applicants.map(({ family }) => fold(family)));
  const clans = new Set(applicants.map(({ clan }) => fold(clan)));
  const added = someFamilies(applicants.length + count)
    .filter(({ family }) => !taken.has(fold(family)))
    .sort((a, b) => Number(clans.has(fold(a.clan))) - Number(clans.has(fold(b.clan))))
    .slice(0, count);
  return [...applicants, ...added.map(({ clan, family }) => ({ ...BLANK_APPLICANT, clan, family }))];
}

/** The first family of a clan is known by the clan's name, and the others by their own. */
export function entrantsOf(applicants: readonly Applicant[]): Entrant[] {
  const taken = new Set(applicants.map(({ id }) => fold(id)));
  return applicants.map(({ id, clan, family, email, letters, rank, unowned }) => {
    const chosen = id.trim() || idFrom(taken.has(idFrom(clan)) ? family : clan);
    taken.add(fold(chosen));
    return {
      id: chosen,
      clan: clan.trim(),
      family: family.trim(),
      email: email.trim(),
      letters: letters.trim(),
      rank: rank ?? usualRank(clan),
      unowned,
    };
  });
}
