import { checkLedger } from "../../../companions/test-of-honour/check";
import type { Ledger } from "../../../companions/test-of-honour/ledger";
import { standingsOf, type Standings } from "../../../companions/test-of-honour/standings";
import type { Tongue } from "../../../companions/words";
import { testOfHonourBook as es } from "../../../i18n/es/test-of-honour-book";
import { testOfHonourBook as fr } from "../../../i18n/fr/test-of-honour-book";
import type { Design } from "../../description";
import { argument } from "../columns";
import { companionDesign, sheetsOf } from "../design";
import { speechOf } from "../speech";
import { appearancesTable, battlesTable, samuraiTable, successionsTable } from "./chronicle";
import { clansTable } from "./clans";
import { queryForm, scenarioList } from "./scenarios";

export function ledgerBook(tongue: Tongue): Design<Ledger, Standings> {
  const [words, speech] = [{ es, fr }[tongue], speechOf(tongue)];
  const sheet = sheetsOf<Ledger, Standings>();
  return companionDesign<Ledger, Standings>(tongue, words.cover, {
    sheets: [
      sheet("clans", clansTable(words, speech), 10),
      sheet("samurai", samuraiTable(words, speech), 80),
      sheet("battles", battlesTable(words, speech), 40),
      sheet("appearances", appearancesTable(words, speech), 160),
      sheet("successions", successionsTable(words), 10),
      sheet("query", queryForm(words, speech)),
      scenarioList(words, speech),
      sheet("rules", {
        ...words.rules.sheet,
        form: true,
        columns: [argument(words.rules.defeatCosts, speech.yesNo)],
      }),
    ],
    derive: standingsOf,
    check: checkLedger,
  });
}
