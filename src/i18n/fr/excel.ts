import type { Texts } from "../languages";

export const excel: Texts["excel"] = {
  editing: [
    "Une cellule est en cours de saisie.",
    "Cliquez dans la feuille, appuyez sur Entrée, puis réessayez.",
  ],
  passwordNeeded: [
    "Excel refuse de déverrouiller les feuilles.",
    "Si elles ont un mot de passe, saisissez-le. Sinon, passez par Révision > Ôter la protection de la feuille, puis réessayez.",
  ],
  wrongPassword: ["Ce mot de passe est incorrect.", "Vérifiez les majuscules et saisissez-le de nouveau."],
  locked: [
    "Excel refuse d’écrire ici : la cellule ou le classeur est verrouillé.",
    "Si « Activer la modification » s’affiche, cliquez dessus. Pour une cellule grise, réparez le classeur depuis le volet.",
  ],
  stillUnlocked: [
    "L’opération s’est interrompue et des feuilles sont peut-être déverrouillées.",
    "Votre saisie est intacte. Activez de nouveau le classeur pour les verrouiller.",
  ],
  notEmpty: [
    "Ce classeur contient déjà des données.",
    "Ouvrez un classeur vierge et réessayez dans celui-ci.",
  ],
  sheetMissing: [
    "Une feuille manque ou a été renommée.",
    "Validez le classeur pour savoir laquelle, puis rendez-lui son nom.",
  ],
  tooLarge: [
    "Il y a plus de cellules qu’Excel ne peut en transmettre au volet.",
    "Appuyez sur Ctrl+Fin dans chaque feuille et effacez ce qui traîne loin des tableaux.",
  ],
  unexpected: [
    "Excel n’a pas pu terminer l’opération.",
    "Votre saisie est intacte. Réessayez ; si cela se reproduit, enregistrez le classeur et rouvrez-le.",
  ],
};
