import type { TestOfHonourWords } from "../es/test-of-honour-book";
import { labels } from "../labels";
import { OPEN_THE_PANE } from "./companions";

const CLAN = "Un nom de la feuille Clans.";
const QUESTS = "Celles qu’accomplit son héros. Chacune rapporte 1.";
const DISHONOUR = "Oui, si son héros rate le test d’honneur et conserve une carte. Coûte 1.";
const EARNS = "Ce que cette bataille change à sa réputation.";
const INCHES = "En pouces.";

export const testOfHonourBook: TestOfHonourWords = {
  cover: {
    title: "Test of Honour : campagne",
    caption: "Registre du daimyō",
    credit: "Règles de campagne de Vortexzone (1.0, 2017) pour Test of Honour. Outil non officiel.",
    steps: [
      OPEN_THE_PANE,
      "Inscrivez les Clans et leurs Samouraïs. Notez chaque partie dans Batailles, et dans Effectifs qui a combattu et ses blessures.",
      "Clans donne le classement, et Samouraïs qui peut combattre. Si un héros tombe, nommez-en un autre dans Successions.",
    ],
  },
  notices: {
    leading: "en tête",
    tied: "à départager",
    noHero: "héros à nommer",
    rollAgain: "relancez",
    usualRange: "normale",
    special: "spécial",
  },
  clans: labels(
    "Clans",
    "Le classement. La plus haute réputation l’emporte ; une dernière bataille départage les ex æquo.",
    {
      name: ["Clan", "Différent pour chacun."],
      player: ["Joueur", "Qui le dirige."],
      place: ["Rang", "Selon la réputation. À égalité, le perdant du barrage passe derrière."],
      reputation: ["Réputation", "5 au départ, plus la gagnée et l’accordée, moins la dépensée."],
      title: ["Titre", "Si la campagne s’arrêtait maintenant."],
      hero: ["Héros", "Son chef actuel."],
      members: ["Samouraïs", "Les vivants, héros compris. Dix au plus."],
      dishonoured: ["Carte Déshonneur", "S’il en porte une à sa prochaine bataille."],
      disgraced: ["Seppuku", "Oui : sa réputation est tombée à 0 et le successeur reste à noter."],
      victories: ["Victoires", "Elles rapportent 3."],
      defeats: ["Défaites", "Elles rapportent 1, sauf choix contraire dans la feuille Règles."],
      earned: ["Gagnée", "Celle de ses batailles, quêtes et déshonneurs compris."],
      spent: ["Dépensée", "En enrôlements."],
      granted: ["Accordée", "Celle que le daimyō a donnée à ses successeurs."],
      lastBattle: ["Dernière bataille", "Son numéro ; 0 s’il n’a pas encore combattu."],
      playOffsLost: ["Barrages perdus", "Ils ne changent pas la réputation."],
    },
  ),
  samurai: labels("Samouraïs", "Ceux de tous les clans, et qui peut combattre à la prochaine bataille.", {
    name: ["Nom", "Différent pour chaque samouraï de la campagne."],
    clan: ["Clan", CLAN],
    hero: [
      "Premier héros",
      "Oui, pour le héros avec lequel le clan commence. Ses successeurs vont dans Successions.",
    ],
    joined: ["Enrôlé après", "Le numéro de la dernière bataille alors jouée. Vide pour les fondateurs."],
    cost: ["Coût", "Son coût de recrutement dans les règles, payé en réputation. Vide pour les fondateurs."],
    mayFight: ["Peut combattre", "À la prochaine bataille de son clan."],
    condition: ["État", "Une blessure ne compte qu’à la bataille suivante de son clan."],
    battles: ["Batailles", "Combien il en a livré."],
    leads: ["Héros de", "Le clan qu’il dirige."],
  }),
  battles: labels("Batailles", "Une ligne par partie, numérotées dans l’ordre où elles se jouent.", {
    number: ["N°", "1, 2, 3…"],
    scenario: ["Scénario", "La feuille Scénarios les résume."],
    points: ["Points", "Les points de recrutement convenus."],
    winner: ["Vainqueur", `${CLAN} À égalité, l’un ou l’autre.`],
    loser: ["Vaincu", CLAN],
    ending: [
      "Issue",
      "Vide, une victoire ordinaire. Fuite : le vaincu s’est retiré. Barrage : la bataille pour le titre.",
    ],
    winnerQuests: ["Quêtes vainqueur", QUESTS],
    loserQuests: ["Quêtes vaincu", QUESTS],
    winnerDishonour: ["Déshonneur vainqueur", DISHONOUR],
    loserDishonour: ["Déshonneur vaincu", DISHONOUR],
    winnerEarns: ["Réputation vainqueur", EARNS],
    loserEarns: ["Réputation vaincu", EARNS],
  }),
  appearances: labels(
    "Effectifs",
    "Une ligne par samouraï et par bataille : le héros et deux autres au plus par clan.",
    {
      samurai: ["Samouraï", "Un nom de la feuille Samouraïs."],
      battle: ["Bataille", "Son numéro dans la feuille Batailles."],
      wound: ["Blessure", "S’il a été terrassé, ce que dit le dé spécial. Vide sinon."],
      clan: ["Clan", "Celui du samouraï."],
      scar: ["Séquelle", "Ce qu’il reste aujourd’hui de cette blessure."],
    },
  ),
  successions: labels(
    "Successions",
    "Quand un héros meurt, ou que sa réputation tombe à 0 et qu’il fait seppuku.",
    {
      successor: ["Successeur", "Un samouraï vivant du même clan. Il garde ses compétences."],
      after: ["Après la bataille", "Le numéro de la dernière jouée ; 0 s’il n’y en a pas encore."],
      fallen: ["Héros tombé", "Celui auquel il succède."],
      granted: [
        "Réputation accordée",
        "Le texte ne dit pas avec combien le clan repart : ce que le daimyō veut lui ajouter.",
      ],
      clan: ["Clan", "Celui du successeur."],
    },
  ),
  query: labels("Partie", "À consulter en cours de jeu. Rien ici ne change la campagne.", {
    die: ["Dé", "De 1 à 6.", "Scénario au hasard"],
    special: ["Parmi les spéciaux", "Il n’y en a que quatre."],
    drawn: ["Résultat", "La feuille Scénarios donne ses points et ses règles."],
    scenario: ["Scénario", "Celui qui se joue.", "Renforts et lumière"],
    turn: ["Tour", "Le tour en cours."],
    change: [
      "Le soleil a bougé après le tour",
      "À l’aube ou au crépuscule : le tour, dès le 2e, où le dé l’a décidé. Vide sinon.",
    ],
    reinforcements: ["Dés de renforts en plus", "Pour le test d’Esprit qui fait entrer un guerrier."],
    light: ["Lumière", "Quand le soleil bouge, il reste deux tours."],
    bow: ["Portée des arcs", INCHES],
    bowBonus: ["Portée du bonus des arcs", INCHES],
    arquebus: ["Portée des arquebuses", INCHES],
    thrown: ["Portée des armes de jet", INCHES],
  }),
  guide: labels(
    "Scénarios",
    "Les marqueurs se placent à 12″ au moins des bords et à 6″ au moins les uns des autres.",
    {
      scenario: ["Scénario", "Tel qu’il s’écrit dans Batailles."],
      die: ["Dé", "La face qui le désigne."],
      points: ["Points", "De recrutement, par camp."],
      hero: ["Avec héros", "Si le héros y combat."],
      markers: ["Marqueurs", "Les marqueurs Objectif."],
      setUp: ["Mise en place", "En bref."],
      victory: ["Victoire", "En bref."],
    },
  ),
  scenarios: {
    clash: [
      "Un village aux portes fermées. Déploiement alterné, jusqu’à 6″ du bord.",
      "Terrasser tous les samouraïs ennemis.",
    ],
    capture: [
      "Le défenseur pose 10 points au plus, le reste en renfort. L’attaquant, jusqu’à 3″ d’un bord.",
      "Tenir le plus d’objectifs à la fin du tour 5 : être à 3″, sans ennemi à 3″.",
    ],
    search: [
      "Déploiement alterné, jusqu’à 6″ du bord.",
      "Réunir 3 marqueurs. On cherche à 3″, sans ennemi proche, par un test d’Esprit.",
    ],
    recovery: [
      "Déploiement alterné, jusqu’à 6″ du bord.",
      "Trouver la cible et l’escorter, à 5″ par déplacement, jusqu’à son propre bord.",
    ],
    breakthrough: [
      "Déploiement alterné, jusqu’à 12″ du bord. Le second joueur a l’escorte.",
      "Escorter la cible, à 5″ par déplacement, jusqu’au bord opposé.",
    ],
    rescue: [
      "Le défenseur cache le prisonnier sous un marqueur. Il y a des renforts.",
      "L’attaquant, s’il le sort par un bord ; le défenseur, s’il terrasse tous ses samouraïs.",
    ],
    duel: [
      "Des samouraïs seulement, à 6″ au moins du centre d’un village.",
      "Terrasser l’ennemi ou le faire fuir. Qui fuit de son gré reçoit une carte Déshonneur.",
    ],
    bridge: [
      "Des samouraïs seulement, à 6″ au moins du centre. Le marqueur est sur le pont.",
      "Tenir le pont à la fin du tour 5, ou du premier tour où quelqu’un le tient.",
    ],
    dawn: [
      "Déploiement alterné, jusqu’à 12″. Il fait nuit ; dès la fin du tour 2, un dé amène l’aube.",
      "Terrasser l’ennemi ou le faire fuir. Après l’aube, un tour de pénombre puis un de jour.",
    ],
    dusk: [
      "Déploiement alterné, jusqu’à 12″. Il fait jour ; dès la fin du tour 2, un dé amène le soir.",
      "Terrasser l’ennemi ou le faire fuir. Ensuite, un tour de pénombre puis un de nuit.",
    ],
  },
  rules: labels("Règles", "Là où le texte se lit de deux façons.", {
    defeatCosts: [
      "La défaite coûte",
      "Le texte donne 1 point par défaite, mais dit aussi qu’elle ternit la réputation. Avec oui, elle coûte 1.",
    ],
  }),
};
