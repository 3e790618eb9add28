import { standingOrders } from "../standing-orders";
import type { Orders } from "../state/orders";
import type { View } from "../view";
import { equip, playCards } from "./cards";
import { answerProposals, holdCourt } from "./court";
import { draftFrom } from "./draft";
import { dismissSpent, postGarrisons } from "./garrisons";
import { writeLetters } from "./letters";
import { muster } from "./muster";
import { attack } from "./offensive";
import { sendPeople } from "./people";
import { besiege } from "./siege";
import { situationOf } from "./situation";
import { spendExperience, train } from "./training";

/**
 * Plausible, legal orders for a family, from its own view alone. The same view gives the same orders.
 * The steps go by urgency: each takes the units and the koku that the earlier ones have left.
 */
export function autoplay(view: View): Orders {
  const situation = situationOf(view, draftFrom(standingOrders(view).units));
  const answers = answerProposals(situation);
  spendExperience(situation);
  equip(situation);

  dismissSpent(situation);
  const spare = postGarrisons(situation);
  const { place, besiegers } = besiege(situation, spare);
  const reserves = spare.filter((troop) => !besiegers.has(troop));
  const mustered = muster(situation, reserves);
  const thrusts = attack(situation, mustered, place);
  playCards(situation, thrusts);
  sendPeople(situation, mustered);

  return {
    units: situation.draft.rows,
    settlements: train(situation),
    letters: writeLetters(situation, thrusts),
    court: holdCourt(situation),
    answers,
  };
}
