import type { Problem } from "../../companions/findings";
import type { Advice, Catalogue } from "../catalogue";

export const companionProblems: Catalogue<Problem, Advice> = {
  repeated: ({ name }) => [`« ${name} » figure deux fois.`, "Changez-le, ou videz la ligne en trop."],
  unknown: ({ name }) => [
    `« ${name} » ne figure pas dans sa feuille.`,
    "Corrigez-le, ou ajoutez-le d’abord là-bas.",
  ],
  awkwardName: ({ name }) => [
    `Les formules confondraient « ${name} » avec d’autres noms.`,
    "Retirez *, ? et ~, et ne le commencez pas par <, > ou =.",
  ],

  keepsTooMany: ({ dice }) => [
    `Il garde plus de dés qu’il n’en lance (${dice}).`,
    "Baissez ce nombre, ou augmentez celui des dés.",
  ],
  pastLastTurn: ({ turns }) => [
    `La bataille s’achève au tour ${turns}.`,
    "Si elle continue, changez sa durée dans la feuille de la bataille.",
  ],
  noGeneralsRoll: ({ turn }) => [
    `Il manque les jets des généraux du tour ${turn}.`,
    "Notez-les dans la feuille des tours.",
  ],
  noDie: () => ["Il manque le dé.", "Saisissez-le, ou mettez une graine dans la feuille de la bataille."],
  dieTooHigh: ({ faces }) => [
    `Le dé n’a que ${faces} faces.`,
    "Saisissez le dé seul, sans Eau ni compétence, ou indiquez qu’il explose.",
  ],
  twoSteps: () => [
    "L’engagement change de plus d’un cran par tour.",
    "Choisissez-en un plus proche, ou levez la limite dans la feuille de la bataille.",
  ],
  secondRoll: () => [
    "Ce personnage a déjà lancé à ce tour.",
    "Changez le tour. Seul « Se joindre au combat » donne un second jet.",
  ],
  rerollElsewhere: () => [
    "Qui se joint au combat relance en étant désengagé.",
    "Choisissez le deuxième niveau d’engagement.",
  ],
  opportunityPending: () => [
    "La table lui donne une opportunité héroïque.",
    "Notez laquelle, et son issue, dans la feuille des exploits.",
  ],
  noTableRoll: ({ name, turn }) => [
    `${name} n’a pas de ligne au tour ${turn}.`,
    "Ajoutez-la au journal, ou corrigez le tour.",
  ],
  notOffered: () => [
    "La table ne lui a pas donné d’opportunité à ce tour.",
    "Vérifiez le tour, sauf si le MJ l’accorde.",
  ],
  wrongEngagement: () => [
    "Cette opportunité ne se présente pas à son engagement de ce tour.",
    "Choisissez-en une autre : le catalogue dit ce que chacune demande.",
  ],
  handsFull: ({ turn }) => [
    `L’opportunité du tour ${turn} l’occupe encore.`,
    "Notez d’abord son dernier tour, ou le refus de celle-ci.",
  ],
  endsBeforeStart: ({ turn }) => [
    "Elle finit avant de commencer.",
    `Saisissez un tour à partir du ${turn}, ou laissez vide.`,
  ],
  noFoeRank: () => ["Sans le rang de gloire du rival, le duel ne rapporte pas de gloire.", "Saisissez-le."],

  noHero: () => ["Le clan n’a pas de héros.", "Marquez un de ses samouraïs comme premier héros."],
  secondHero: ({ hero }) => [
    `Le premier héros de ce clan est déjà ${hero}.`,
    "N’en gardez qu’un. Une relève se note comme succession.",
  ],
  clanFull: ({ most }) => [
    `Le clan comptait déjà ${most} samouraïs.`,
    "Retirez-le, ou enrôlez-le après une bataille qui libère une place.",
  ],
  noCost: () => ["Il manque le coût de la recrue.", "Saisissez celui que donnent les règles."],
  cannotPay: ({ reputation }) => [
    `Le clan n’avait que ${reputation} de réputation.`,
    "Enrôlez-le après une bataille ultérieure, ou vérifiez le coût.",
  ],
  againstItself: () => ["Un clan ne se bat pas contre lui-même.", "Changez l’un des deux."],
  otherPoints: ({ least, most }) => [
    `Ce scénario se joue en ${most === least ? least : most ? `${least} à ${most}` : `au moins ${least}`} points.`,
    "Corrigez-les, sauf accord contraire des joueurs.",
  ],
  noTie: () => [
    "Ces deux clans ne sont pas à égalité en tête.",
    "Laissez l’issue vide s’il s’agit d’une bataille ordinaire.",
  ],
  notItsBattle: ({ clan }) => [`Son clan, ${clan}, n’a pas livré cette bataille.`, "Vérifiez le numéro."],
  notYetJoined: ({ battle }) => [
    `À la bataille ${battle}, il n’était pas encore du clan.`,
    "Choisissez-en un autre, ou corrigez la date de son enrôlement.",
  ],
  gone: ({ name }) => [`${name} était déjà mort.`, "Choisissez un autre samouraï."],
  recovering: ({ name }) => [
    `${name} manque cette bataille pour blessure grave.`,
    "Choisissez un autre samouraï.",
  ],
  heroAbsent: ({ hero }) => [
    `${hero}, son héros, manque parmi les combattants.`,
    "Ajoutez-le à l’effectif de cette bataille.",
  ],
  heroBarred: () => ["Le héros ne peut pas combattre dans ce scénario.", "Choisissez un autre samouraï."],
  tooManyFielded: ({ most }) => [
    `Seuls ${most} samouraïs accompagnent le héros.`,
    "Retirez-en un de cette bataille.",
  ],
  successorNeeded: ({ hero, isDead }) => [
    isDead ? `${hero}, le héros, est mort.` : `La réputation tombe à 0 : ${hero} doit faire seppuku.`,
    "Notez son successeur avant la prochaine bataille du clan.",
  ],
  noVacancy: ({ hero }) => [
    `${hero} était alors vivant et sa réputation sauve.`,
    "Vérifiez le numéro de la bataille, ou videz la ligne.",
  ],
  notTheHero: ({ hero }) => [
    `Le héros de ce clan était ${hero}.`,
    "Saisissez son nom, ou choisissez un successeur du bon clan.",
  ],
  succeedsHimself: () => ["Nul ne se succède à lui-même.", "Choisissez un autre samouraï du clan."],

  noUpgrade: ({ profiles }) => [
    "Ces piquiers n’ont pas d’amélioration.",
    `Retirez-la, ou vérifiez VBU, I et D : ${profiles.join(", ")}.`,
  ],
  tooDeep: ({ most }) => [
    `Une fortification ne dépasse pas ${most}U de profondeur.`,
    `Ne mesurez que ${most}U depuis le front de l’unité : le reste est du décor.`,
  ],
};
