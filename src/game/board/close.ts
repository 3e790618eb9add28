import type { Campaign } from "../state/campaign";
import type { Card } from "../state/cards";
import type { Army, Block, Personality, Troop } from "../state/units";
import { type Board, countUpTo } from "./board";
import type { ArmyPiece, Individual, PersonalityPiece, Piece, TroopPiece } from "./pieces";

function individualRow(piece: Individual) {
  const { code, owner, rank, station, aboard, inCastle, xp } = piece;
  const { mounted, at, def, mov, magicAt, magicDef, diplo, honour, upkeep } = piece;
  const heldBy = piece.heldBy.filter(({ lifted }) => !lifted).map(({ force }) => force);
  const heldFrom = heldBy.length > 0 ? piece.heldFrom : null;
  // prettier-ignore
  return {
    code, owner, rank, station, aboard, inCastle, heldBy, heldFrom, xp,
    mounted, at, def, mov, magicAt, magicDef, diplo, honour, upkeep,
  };
}

function troopRow(troop: TroopPiece): Troop {
  const { type, strength, resupplyLeft } = troop;
  return Object.assign(individualRow(troop), {
    type,
    strength,
    resupplyLeft,
    army: troop.army?.code ?? null,
  });
}

function personalityRow(piece: PersonalityPiece): Personality {
  const { name, type, ini, glory, leadAt, leadDef, duels, captor } = piece;
  const leads = piece.leads?.code ?? null;
  return Object.assign(individualRow(piece), {
    name,
    type,
    ini,
    glory,
    leads,
    leadAt,
    leadDef,
    duels,
    captor,
  });
}

const armyRow = ({ code, owner, rank, general }: ArmyPiece): Army => ({ code, owner, rank, general });

const blockRows = ({ block }: Piece): Block[] =>
  block ? [{ force: block.force, besieging: block.besieging, pass: block.pass }] : [];

function cardRows(board: Board): Card[] {
  const inHand = { unit: null, settlement: null };
  return [
    ...[...board.players.values()].flatMap(({ id, hand }) =>
      hand.map(({ name }) => ({ name, owner: id, ...inHand })),
    ),
    ...[...board.pieces.values()].flatMap(({ code, owner, cards }) =>
      cards.map(({ name }) => ({ name, owner, unit: code, settlement: null })),
    ),
    ...[...board.settlements.values()].flatMap(({ station, owner, cards }) =>
      owner ? cards.map(({ name }) => ({ name, owner, unit: null, settlement: station })) : [],
    ),
  ];
}

/** The campaign with everything that the board has changed. Rows keep their order, and new ones come last. */
export function closeBoard(board: Board, campaign: Campaign): Campaign {
  const pieces = [...board.pieces.values()];
  return {
    ...campaign,
    players: campaign.players.map((before) => {
      const { hand: _, ...player } = board.players.get(before.id) ?? { ...before, hand: [] };
      return { ...player, lastNumber: countUpTo(board, player.letters, 0) };
    }),
    settlements: [...board.settlements.values()].map(({ cards: _, spells: __, ...settlement }) => settlement),
    troops: pieces.filter((piece) => piece.kind === "troop").map(troopRow),
    armies: pieces.filter((piece) => piece.kind === "army").map(armyRow),
    personalities: pieces.filter((piece) => piece.kind === "personality").map(personalityRow),
    blocks: pieces.flatMap(blockRows),
    cards: cardRows(board),
    trainings: board.trainings,
    hazards: board.hazards,
    pacts: board.pacts,
    titles: board.titles,
    proposals: board.proposals,
    carriedLetters: board.carriedLetters,
    missions: board.missions,
  };
}
