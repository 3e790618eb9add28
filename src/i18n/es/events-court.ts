import { type Office, OFFICES, type Pact, type Proposal } from "../../game/state/court";
import type { ClanRank } from "../../rules/clans";
import { spell } from "../../rules/words";
import type { Names, Wordings } from "../narrator";
import { phrasing } from "../phrasing";

const { number, count } = phrasing("es");
const puntos = (points: number) => count(points, "punto de éxito", "puntos de éxito");

/** In the rulebook's order. */
export const objectives = [
  "tomar el trono",
  "ser campeón del clan",
  "hacer mayor un clan menor",
  "destruir las Tierras Sombrías",
  "acabar con tres enemigos",
  "sellar diez alianzas",
  "matar en duelo a diez campeones",
  "ser Campeón Esmeralda",
  "conquistar treinta asentamientos",
  "fundar un clan",
];

const RANKS: Record<ClanRank, string> = {
  great: "de clan mayor",
  minor: "de clan menor",
  imperial: "imperial",
  shadowlands: "de las Tierras Sombrías",
};

const title = (office: Office) => `el título de ${spell(OFFICES, office)}`;

export function courtEvents({ place, house, whatever }: Names) {
  function terms({ kind, subject, koku }: Proposal): string {
    const [station = "", beneficiary] = subject.split(", ");
    return {
      alliance: () => "una alianza",
      sale: () => `la venta de «${subject}» por ${number(koku)} koku`,
      callToArms: () => `acudir a las armas${subject && ` («${subject}»)`}`,
      champion: () => `ceder el título de campeón a los ${house(subject)}`,
      tribute: () => `el tributo de ${whatever(subject)}${koku > 0 ? `, de ${number(koku)} koku` : ""}`,
      land: () => `ceder ${whatever(station)}${beneficiary ? ` a los ${house(beneficiary)}` : ""}`,
      seppuku: () => `el seppuku de su daimyo, ${subject ? `por «${subject}»` : "sin causa justa"}`,
      levy: () => `ceder la tropa ${subject}`,
      command: () => `cumplir una orden («${subject}»)`,
    }[kind]();
  }
  const matter = (proposal: Proposal) =>
    `la ${proposal.office ? "exigencia" : "propuesta"} de los ${house(proposal.from)}: ${terms(proposal)}`;
  const parties = ({ from, to }: Pact) => [`Los ${house(from)}`, `los ${house(to)}`] as const;

  return {
    proposed: ({ proposal }) =>
      `Los ${house(proposal.from)}${proposal.office ? `, con ${title(proposal.office)}, exigen` : " proponen"} a los ${house(proposal.to)} ${terms(proposal)}. La respuesta se da en la próxima ficha.`,
    answered: ({ proposal, answer }) =>
      `Los ${house(proposal.to)} ${answer === "accept" ? "aceptan" : "rechazan"} ${matter(proposal)}.`,
    proposalLapsed: ({ proposal }) => `Ya no puede cumplirse ${matter(proposal)}.`,
    pactMade: ({ pact }) => {
      const [from, to] = parties(pact);
      return {
        papers: `${from} dan papeles de viaje a ${to}.`,
        imperialPapers: `${from} dan papeles imperiales a ${to}.`,
        alliance: `${from} y ${to} sellan una alianza.`,
        enmity: `${from} declaran enemigos a ${to}.`,
      }[pact.kind];
    },
    pactEnded: ({ pact }) => {
      const [from, to] = parties(pact);
      return {
        papers: `${from} retiran los papeles de viaje a ${to}.`,
        imperialPapers: `${from} retiran los papeles imperiales a ${to}.`,
        alliance: `${from} y ${to} dejan de ser aliados.`,
        enmity: `${from} ya no tienen por enemigos a ${to}.`,
      }[pact.kind];
    },
    sealChanged: ({ player, seal }) => `Los ${house(player)} estrenan sello: «${seal}».`,
    titleTaken: ({ office, player, coup }) =>
      `Los ${house(player)} ${coup ? "toman por la fuerza" : "reciben"} ${title(office)}.`,
    titleLost: ({ office, player }) => `Los ${house(player)} pierden ${title(office)}.`,
    unworthy: ({ player }) =>
      `El nombramiento de los ${house(player)} no prospera: les falta gloria o tierra, o no buscan ese honor.`,
    rankChanged: ({ player, rank, newClan }) =>
      `Los ${house(player)} tienen desde ahora rango ${RANKS[rank]}${newClan ? `, bajo el nombre de ${newClan}` : ""}.`,
    settlementCeded: ({ station, from, to }) =>
      `Los ${house(from)} ceden ${place(station)} a los ${house(to)}.`,
    capitalMoved: ({ from, to }) => `La capital del clan pasa de ${place(from)} a ${place(to)}.`,
    winterCourt: ({ station }) => `El Emperador convoca la corte de invierno en ${place(station)}.`,

    missionOffered: ({ player, mission, text }) =>
      `Nueva misión para los ${house(player)}: «${mission}». ${text}`.trim(),
    missionAnswered: ({ player, mission, answer, until }) =>
      `Los ${house(player)} ${answer === "accept" ? "aceptan" : "rechazan"} la misión «${mission}»${until === null ? "" : `, con plazo hasta el turno ${until}`}.`,
    missionEnded: ({ player, mission, done, points }) =>
      done
        ? `Los ${house(player)} cumplen la misión «${mission}» y ganan ${puntos(points)}.`
        : `A los ${house(player)} se les acaba el plazo de la misión «${mission}».`,
    objectiveChosen: ({ player, objective }) =>
      `Los ${house(player)} eligen el objetivo ${objective}: ${objectives[objective - 1]}.`,
    objectiveMet: ({ player, objective, points }) =>
      `¡Los ${house(player)} logran su objetivo, ${objectives[objective - 1]}! Ganan ${puntos(points)}.`,
    firstWinner: ({ player }) => `Los ${house(player)} son los primeros vencedores de la partida.`,
    scoreboard: ({ year, standings }) =>
      [
        `Clasificación al cierre del año ${year}:`,
        ...standings.map(
          ({ place, player, points, eliminated }) =>
            `${place}.º ${house(player)}: ${count(points, "punto", "puntos")}${eliminated ? " (fuera de la partida)" : ""}`,
        ),
      ].join("\n"),
  } satisfies Wordings;
}
