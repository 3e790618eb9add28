import type { Office, Pact, Proposal } from "../../game/state/court";
import type { ClanRank } from "../../rules/clans";
import type { Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, count } = phrasing("fr");
const success = (points: number) => count(points, "point de succès", "points de succès");

/** In the rulebook's order. */
export const objectives = [
  "s’emparer du trône",
  "devenir champion du clan",
  "faire d’un clan mineur un clan majeur",
  "détruire l’Outremonde",
  "abattre trois ennemis",
  "sceller dix alliances",
  "tuer dix champions en duel",
  "devenir Champion d’Émeraude",
  "conquérir trente places",
  "fonder un clan",
];

const RANKS: Record<ClanRank, string> = {
  great: "de clan majeur",
  minor: "de clan mineur",
  imperial: "de famille impériale",
  shadowlands: "de l’Outremonde",
};

const TITLES: Record<Office, string> = {
  emperor: "le titre d’Empereur",
  heir: "le titre d’Héritier",
  emerald: "le titre de Champion d’Émeraude",
  champion: "le titre de champion de clan",
};

export function courtEvents({ place, house, whatever }: Names) {
  function terms({ kind, subject, koku }: Proposal): string {
    const [station = "", beneficiary] = subject.split(", ");
    return {
      alliance: () => "une alliance",
      sale: () => `la vente de « ${subject} » pour ${number(koku)} koku`,
      callToArms: () => `une prise d’armes${subject && ` (« ${subject} »)`}`,
      champion: () => `le titre de champion, pour les ${house(subject)}`,
      tribute: () => `le tribut dû pour ${whatever(subject)}${koku > 0 ? `, soit ${number(koku)} koku` : ""}`,
      land: () => `${whatever(station)}${beneficiary ? `, pour les ${house(beneficiary)}` : ""}`,
      seppuku: () => `le seppuku de leur daimyo, ${subject ? `pour « ${subject} »` : "sans juste cause"}`,
      levy: () => `la troupe ${subject}`,
      command: () => `l’exécution d’un ordre (« ${subject} »)`,
    }[kind]();
  }
  const matter = (proposal: Proposal) =>
    `${proposal.office ? "l’exigence" : "la proposition"} des ${house(proposal.from)} : ${terms(proposal)}`;
  const parties = ({ from, to }: Pact) => [`Les ${house(from)}`, house(to)] as const;

  return {
    proposed: ({ proposal }) =>
      `Les ${house(proposal.from)}${proposal.office ? `, qui portent ${TITLES[proposal.office]}, exigent des` : " proposent aux"} ${house(proposal.to)} ${terms(proposal)}. La réponse se donne sur la prochaine fiche.`,
    answered: ({ proposal, answer }) =>
      `Les ${house(proposal.to)} ${answer === "accept" ? "acceptent" : "refusent"} ${matter(proposal)}.`,
    proposalLapsed: ({ proposal }) => `Il est trop tard pour satisfaire ${matter(proposal)}.`,
    pactMade: ({ pact }) => {
      const [from, to] = parties(pact);
      return {
        papers: `${from} donnent des papiers de voyage aux ${to}.`,
        imperialPapers: `${from} donnent des papiers impériaux aux ${to}.`,
        alliance: `${from} et les ${to} scellent une alliance.`,
        enmity: `${from} déclarent les ${to} leurs ennemis.`,
      }[pact.kind];
    },
    pactEnded: ({ pact }) => {
      const [from, to] = parties(pact);
      return {
        papers: `${from} retirent leurs papiers de voyage aux ${to}.`,
        imperialPapers: `${from} retirent leurs papiers impériaux aux ${to}.`,
        alliance: `${from} et les ${to} ne sont plus alliés.`,
        enmity: `${from} ne tiennent plus les ${to} pour ennemis.`,
      }[pact.kind];
    },
    sealChanged: ({ player, seal }) => `Les ${house(player)} adoptent un nouveau sceau : « ${seal} ».`,
    titleTaken: ({ office, player, coup }) =>
      `Les ${house(player)} ${coup ? "prennent de force" : "reçoivent"} ${TITLES[office]}.`,
    titleLost: ({ office, player }) => `Les ${house(player)} perdent ${TITLES[office]}.`,
    unworthy: ({ player }) =>
      `La nomination des ${house(player)} n’aboutit pas : la gloire ou la terre leur manque, ou ils ne briguent pas cet honneur.`,
    rankChanged: ({ player, rank, newClan }) =>
      `Les ${house(player)} ont désormais le rang ${RANKS[rank]}${newClan ? `, sous le nom « ${newClan} »` : ""}.`,
    settlementCeded: ({ station, from, to }) =>
      `Les ${house(from)} cèdent ${place(station)} aux ${house(to)}.`,
    capitalMoved: ({ from, to }) => `La capitale du clan passe de ${place(from)} à ${place(to)}.`,
    winterCourt: ({ station }) => `L’Empereur convoque la cour d’hiver à ${place(station)}.`,

    missionOffered: ({ player, mission, text }) =>
      `Nouvelle mission pour les ${house(player)} : « ${mission} ». ${text}`.trim(),
    missionAnswered: ({ player, mission, answer, until }) =>
      `Les ${house(player)} ${answer === "accept" ? "acceptent" : "refusent"} la mission « ${mission} »${until === null ? "" : `, à remplir d’ici au tour ${until}`}.`,
    missionEnded: ({ player, mission, done, points }) =>
      done
        ? `Les ${house(player)} remplissent la mission « ${mission} » et gagnent ${success(points)}.`
        : `Les ${house(player)} laissent expirer la mission « ${mission} ».`,
    objectiveChosen: ({ player, objective }) =>
      `Les ${house(player)} choisissent l’objectif ${objective} : ${objectives[objective - 1]}.`,
    objectiveMet: ({ player, objective, points }) =>
      `Les ${house(player)} atteignent leur objectif, ${objectives[objective - 1]} ! Ils gagnent ${success(points)}.`,
    firstWinner: ({ player }) => `Les ${house(player)} sont les premiers vainqueurs de la partie.`,
    scoreboard: ({ year, standings }) =>
      [
        `Classement à la fin de l’an ${year} :`,
        ...standings.map(
          ({ place, player, points, eliminated }) =>
            `${place}. ${house(player)} : ${count(points, "point", "points")}${eliminated ? " (hors jeu)" : ""}`,
        ),
      ].join("\n"),
  } satisfies Wordings;
}
