import { checkReferee, type Referee } from "../../../companions/impetus/referee";
import type { Tongue } from "../../../companions/words";
import { impetusBook as es } from "../../../i18n/es/impetus-book";
import { impetusBook as fr } from "../../../i18n/fr/impetus-book";
import type { Design } from "../../description";
import { companionDesign, sheetsOf } from "../design";
import { speechOf } from "../speech";
import { pikeList, unitsTable } from "./army";
import { chargeForm, cohesionForm } from "./combat";
import { movementForm, shootingForm } from "./field";

export function refereeBook(tongue: Tongue): Design<Referee> {
  const [words, speech] = [{ es, fr }[tongue], speechOf(tongue)];
  const sheet = sheetsOf<Referee, unknown>();
  return companionDesign<Referee, unknown>(tongue, words.cover, {
    sheets: [
      sheet("charge", chargeForm(words, speech)),
      sheet("cohesion", cohesionForm(words, speech)),
      sheet("shooting", shootingForm(words, speech)),
      sheet("movement", movementForm(words, speech)),
      sheet("units", unitsTable(words, speech), 30),
      pikeList(words),
    ],
    derive: () => undefined,
    check: checkReferee,
  });
}
