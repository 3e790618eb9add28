import type { Office, Pact, Proposal } from "../../game/state/court";
import type { ClanRank } from "../../rules/clans";
import type { Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, count } = phrasing("en");
const success = (points: number) => count(points, "success point", "success points");

/** In the rulebook's order. */
export const objectives = [
  "to seize the throne",
  "to become clan champion",
  "to make a minor clan great",
  "to destroy the Shadowlands",
  "to finish three enemies",
  "to seal ten alliances",
  "to slay ten champions in duels",
  "to become Emerald Champion",
  "to conquer thirty settlements",
  "to found a clan",
];

const RANKS: Record<ClanRank, string> = {
  great: "a great clan",
  minor: "a minor clan",
  imperial: "an imperial family",
  shadowlands: "the Shadowlands",
};

const TITLES: Record<Office, string> = {
  emperor: "Emperor",
  heir: "Heir",
  emerald: "Emerald Champion",
  champion: "clan champion",
};

export function courtEvents({ place, house, whatever }: Names) {
  function terms({ kind, subject, koku }: Proposal): string {
    const [station = "", beneficiary] = subject.split(", ");
    return {
      alliance: () => "an alliance",
      sale: () => `the sale of “${subject}” for ${number(koku)} koku`,
      callToArms: () => `an answer to the call to arms${subject && ` (“${subject}”)`}`,
      champion: () => `the title of champion, for the ${house(subject)}`,
      tribute: () => `the tribute of ${whatever(subject)}${koku > 0 ? `, ${number(koku)} koku` : ""}`,
      land: () => `${whatever(station)}${beneficiary ? `, for the ${house(beneficiary)}` : ""}`,
      seppuku: () => `their daimyo’s seppuku, ${subject ? `for “${subject}”` : "without just cause"}`,
      levy: () => `troop ${subject}`,
      command: () => `obedience to an order (“${subject}”)`,
    }[kind]();
  }
  const matter = (proposal: Proposal) =>
    `${proposal.office ? "demand" : "offer"} of the ${house(proposal.from)}: ${terms(proposal)}`;
  const parties = ({ from, to }: Pact) => [`The ${house(from)}`, `the ${house(to)}`] as const;

  return {
    proposed: ({ proposal }) =>
      `The ${house(proposal.from)}${proposal.office ? `, as ${TITLES[proposal.office]}, demand of` : " offer"} the ${house(proposal.to)} ${terms(proposal)}. The answer is given on the next sheet.`,
    answered: ({ proposal, answer }) => `The ${house(proposal.to)} ${answer} the ${matter(proposal)}.`,
    proposalLapsed: ({ proposal }) => `It is too late to meet the ${matter(proposal)}.`,
    pactMade: ({ pact }) => {
      const [from, to] = parties(pact);
      return {
        papers: `${from} give travel papers to ${to}.`,
        imperialPapers: `${from} give imperial papers to ${to}.`,
        alliance: `${from} and ${to} seal an alliance.`,
        enmity: `${from} declare ${to} their enemies.`,
      }[pact.kind];
    },
    pactEnded: ({ pact }) => {
      const [from, to] = parties(pact);
      return {
        papers: `${from} withdraw their travel papers from ${to}.`,
        imperialPapers: `${from} withdraw their imperial papers from ${to}.`,
        alliance: `${from} and ${to} are allies no more.`,
        enmity: `${from} no longer hold ${to} to be enemies.`,
      }[pact.kind];
    },
    sealChanged: ({ player, seal }) => `The ${house(player)} take a new seal: “${seal}”.`,
    titleTaken: ({ office, player, coup }) =>
      `The ${house(player)} ${coup ? "seize" : "receive"} the title of ${TITLES[office]}.`,
    titleLost: ({ office, player }) => `The ${house(player)} lose the title of ${TITLES[office]}.`,
    unworthy: ({ player }) =>
      `Naming the ${house(player)} comes to nothing: they lack the glory or the land, or do not seek the honour.`,
    rankChanged: ({ player, rank, newClan }) =>
      `The ${house(player)} now rank as ${RANKS[rank]}${newClan ? `, under the name of ${newClan}` : ""}.`,
    settlementCeded: ({ station, from, to }) =>
      `The ${house(from)} cede ${place(station)} to the ${house(to)}.`,
    capitalMoved: ({ from, to }) => `The clan’s capital moves from ${place(from)} to ${place(to)}.`,
    winterCourt: ({ station }) => `The Emperor summons the winter court to ${place(station)}.`,

    missionOffered: ({ player, mission, text }) =>
      `A new mission for the ${house(player)}: “${mission}”. ${text}`.trim(),
    missionAnswered: ({ player, mission, answer, until }) =>
      `The ${house(player)} ${answer} the mission “${mission}”${until === null ? "" : `, to be done by turn ${until}`}.`,
    missionEnded: ({ player, mission, done, points }) =>
      done
        ? `The ${house(player)} fulfil the mission “${mission}” and gain ${success(points)}.`
        : `The ${house(player)} run out of time for the mission “${mission}”.`,
    objectiveChosen: ({ player, objective }) =>
      `The ${house(player)} choose objective ${objective}: ${objectives[objective - 1]}.`,
    objectiveMet: ({ player, objective, points }) =>
      `The ${house(player)} achieve their objective, ${objectives[objective - 1]}! They gain ${success(points)}.`,
    firstWinner: ({ player }) => `The ${house(player)} are the game’s first winners.`,
    scoreboard: ({ year, standings }) =>
      [
        `Standings at the close of year ${year}:`,
        ...standings.map(
          ({ place, player, points, eliminated }) =>
            `${place}. ${house(player)}: ${count(points, "point", "points")}${eliminated ? " (out of the game)" : ""}`,
        ),
      ].join("\n"),
  } satisfies Wordings;
}
