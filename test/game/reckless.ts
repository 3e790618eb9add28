import { autoplay } from "../../src/game/autoplay";
import { standingOrders } from "../../src/game/standing-orders";
import { drawn, lotFor } from "../../src/game/lots";
import { COURIERS, COURT_VERBS, DUEL_KINDS, UNIT_VERBS } from "../../src/game/orders/verbs";
import { roadMap, routesWithin, writeRoute } from "../../src/game/roads";
import { KNOWN_FAMILIES, SHADOWLANDS } from "../../src/game/setup/families";
import { foundCampaign } from "../../src/game/setup/found";
import { generatedMap } from "../../src/game/setup/generated-map";
import type { Campaign } from "../../src/game/state/campaign";
import type { Orders } from "../../src/game/state/orders";
import { viewFor } from "../../src/game/view";
import { meanings, spell, spellings } from "../../src/rules/words";

/** A few glorious families, two of one clan, with all their units on the stations around one settlement. */
export function crowdedCampaign(seed: string): Campaign {
  const [lion, crane] = KNOWN_FAMILIES;
  const throne = KNOWN_FAMILIES.find(({ rank }) => rank === "imperial");
  const entrants = [lion, { ...lion, id: "matsu", family: "Matsu" }, crane, throne, SHADOWLANDS];
  const map = generatedMap(seed, entrants);
  const campaign = foundCampaign({ seed, name: "", notice: "", entrants, map, troops: 8 });
  const centre = campaign.settlements[0].station;
  const field = [centre, ...roadMap(campaign.roads).land(centre)];
  const gathered = (unit) => ({ ...unit, station: field[unit.station % field.length], inCastle: false });
  const daimyos = campaign.players.map(({ daimyo }) => daimyo);
  return {
    ...campaign,
    troops: campaign.troops.map(gathered),
    personalities: campaign.personalities
      .map(gathered)
      .map((person) => (daimyos.includes(person.code) ? { ...person, glory: 10 } : person)),
  };
}

/** Every kind of order, written at random by a player who peeks at the board. Most are illegal. */
export function reckless(campaign: Campaign, id: string): Orders {
  const view = viewFor(campaign, id);
  const lot = lotFor(campaign.seed, "reckless", campaign.turn, id);
  const any = (items) => String(drawn(items, lot) ?? "");
  const units = [...campaign.troops, ...campaign.personalities];
  const player = () => any(campaign.players.map((other) => other.id));
  const settlement = (owner) =>
    any(campaign.settlements.filter((s) => s.owner === owner).map(({ station }) => station));
  const route = (from) => writeRoute(drawn(routesWithin(from, roadMap(campaign.roads).any, 3), lot) ?? []);

  function action(code) {
    const { station = 0 } = units.find((unit) => unit.code === code || unit.army === code) ?? {};
    const near = () =>
      any(units.filter((unit) => unit.station === station).flatMap((u) => [u.code, u.army ?? u.code]));
    const next = () => any(roadMap(campaign.roads).any(station));
    const held = () => any(view.cards.filter(({ unit }) => [code, null].includes(unit)).map((c) => c.name));
    const goods = () => any([held(), "2", ...view.missions.map(({ name }) => name)]);
    const card = () => [held(), any([near(), near(), next(), ""])];
    const foe = () => [any([near(), near(), player()])];
    const cells = {
      move: () => [route(station)],
      join: () => [near()],
      attack: foe,
      defend: foe,
      siege: () => [next(), player()],
      checkpoint: () => [player()],
      duel: () => [near(), any(spellings(DUEL_KINDS))],
      play: card,
      cast: card,
      ally: () => [player()],
      give: () => [player(), goods()],
      sell: () => [player(), `${goods()} por 3`],
      free: () => ["meditar"],
    };
    const verb = any([...meanings(UNIT_VERBS), "move", "join", "join", "play", "play", "play"]);
    return [spell(UNIT_VERBS, verb), ...(cells[verb]?.() ?? []), "", ""];
  }

  function decree() {
    const to = player();
    const troop = any(campaign.troops.filter(({ owner }) => owner === to).map(({ code }) => code));
    const captive = any(campaign.personalities.filter(({ captor }) => captor === id).map(({ code }) => code));
    return {
      action: any(spellings(COURT_VERBS)),
      target: any([to, to, to, String(lot(1, 10)), captive]),
      detail: any([settlement(to), settlement(id), troop, ""]),
    };
  }

  const card = () => (lot(1, 6) === 1 ? any(view.cards.map(({ name }) => name)) : "");
  const some = (count, make) => Array.from({ length: count }, make);
  return {
    units: standingOrders(view).units.map((row) => {
      const [[action1, target1, detail1], [action2, target2, detail2]] = [action(row.unit), action(row.unit)];
      const actions = { action1, target1, detail1, action2, target2, detail2 };
      return { ...row, ...actions, rank: String(lot(1, 9)), cards: card() };
    }),
    settlements: autoplay(view).settlements,
    letters: some(3, () => {
      const [by, writer] = [any(spellings(COURIERS)), drawn(view.personalities, lot)];
      const way = by === spell(COURIERS, "personality") ? writer?.code : route(writer?.station);
      return { to: player(), by, route: way ?? "", text: "saludos", gift: card() };
    }),
    court: some(8, decree),
    answers: view.proposals.map(({ number }) => ({ number: String(number), answer: any(["sí", "no"]) })),
  };
}

/** The master spares two in three of those who may fall. */
export const mercies = ({ seed, turn, personalities }: Campaign) =>
  personalities.map(({ code }) => ({
    kind: "fate" as const,
    subject: code,
    value: drawn(["muerte", "huida", "captura"], lotFor(seed, turn, code)),
  }));
