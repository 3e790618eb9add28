import { checkCampaign } from "../../src/game/audit";
import { isError } from "../../src/game/findings";
import { resolve } from "../../src/game/resolve";
import type { Campaign } from "../../src/game/state/campaign";
import { differences, show } from "./differences";
import { mismatches, type Outcome } from "./expectations";
import { BadCase, CASE, type Case, QUIET_TURN } from "./format";
import { positionOf } from "./position";
import { commandersIn, sheetsFor } from "./sheets";

/** A case may go off the book's scales and tables to show a rule. The turn runs in spite of these. */
const HARMLESS: readonly string[] = ["outOfRange", "noIncome", "badCode", "badLetters"];

const errorsIn = (campaign: Campaign) => checkCampaign(campaign).filter(isError);

const faultsIn = (campaign: Campaign): string[] =>
  errorsIn(campaign)
    .filter(({ problem }) => !HARMLESS.includes(problem.code))
    .map(({ list, field, problem }) => `${list}.${field}: ${show(problem)}`);

/** Plays a case's turns one after another, yielding each with what is expected of it, if anything. */
export function* outcomesOf(given: Case, start = positionOf(given)) {
  const commanders = new Map(commandersIn(start));
  let before = start;
  for (const turn of given.turns) {
    for (let played = 1; played <= turn.repeat; played++) {
      const written = played === 1 ? turn : { ...QUIET_TURN, absent: turn.absent };
      const sheets = sheetsFor(before, written, commanders);
      const decisions = written.decisions.map(([kind, subject, value]) => ({ kind, subject, value }));
      const { campaign, events } = resolve(before, sheets, decisions);
      for (const [code, owner] of commandersIn(campaign)) commanders.set(code, owner);
      const outcome: Outcome = { before, sheets, campaign, events, commanders };
      yield { outcome, expected: played === turn.repeat ? turn.expect : {} };
      before = campaign;
    }
  }
}

function play(given: Case): string[] {
  const start = positionOf(given);
  if (given.faults.length > 0) {
    return differences(
      "faults",
      given.faults,
      errorsIn(start).map(({ problem }) => problem.code),
    );
  }
  const faults = faultsIn(start);
  if (faults.length > 0) return faults.map((fault) => `the position is wrong: ${fault}`);
  const lines: string[] = [];
  for (const { outcome, expected } of outcomesOf(given, start)) {
    const damage = faultsIn(outcome.campaign).map((fault) => `it leaves the campaign wrong: ${fault}`);
    lines.push(
      ...[...mismatches(expected, outcome), ...damage].map((line) => `turn ${outcome.before.turn}: ${line}`),
    );
  }
  return lines;
}

/** Runs one case as it was read from a file. Returns a line for each thing wrong, so none if it passes. */
export function runCase(written: unknown): string[] {
  const { data, error } = CASE.safeParse(written);
  if (error) return error.issues.map(({ path, message }) => `${path.join(".") || "the case"}: ${message}`);
  try {
    return play(data);
  } catch (failure) {
    if (failure instanceof BadCase) return [failure.message];
    throw failure;
  }
}
