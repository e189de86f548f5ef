/**
 * What Drill keeps: spots to come back to, and a tally of the answers.
 * Time is counted in answers: a spot is `due` once so many have been given.
 */
import { newId } from "../../store/ids.js";
import { keyOf, spotOf } from "./hand.js";

/** @import { DrillDeal } from "../../replies.js" */
/** @import { Field, Values, ViewData } from "../../types.js" */
/**
 * @typedef {object} Kept
 * @property {Values} request Its table and its line.
 * @property {string} hand The hand that was misplayed there.
 * @property {string} [played] Which decision of a review it is; none for a deal that was missed.
 * @property {number} streak How often it has been answered rightly since.
 * @property {number} due
 */
/** @typedef {{seed: number, index: number, id?: string, kept?: Kept, answer?: {deal: string, move: number}}} Round */

const AFTER_A_MISS = 3;
const AFTER_A_HIT = 8; // times the streak
const LEARNT = 2; // the streak at which a missed deal goes, and a mistake gives way to hands like it
/** Each visit's answers are one member, so that two browser tabs never write the same. */
export const SITTING = newId();

/** @type {Field[]} */
export const [keptSpots, progress] = ["spots", "progress"].map((name) => ({
  name,
  record: "drill",
  kind: "hidden",
  collection: true,
  lasting: true,
  sendAs: false,
}));

/** The sum of some visits' tallies, by kind of spot. @type {(sittings: Values[]) => Map<string, Values>} */
export function tallies(sittings) {
  const sums = new Map();
  for (const [kind, it] of sittings.flatMap((sitting) => Object.entries(sitting ?? {}))) {
    const { deals = 0, right = 0, lost = 0 } = sums.get(kind) ?? {};
    sums.set(kind, { deals: deals + it.deals, right: right + it.right, lost: lost + it.lost });
  }
  return sums;
}

/** @param {Values} values */
const answers = (values) =>
  [...tallies(Object.values(values.progress)).values()].reduce((sum, it) => sum + it.deals, 0);

/** @param {Values} values */
export const hasMistakes = (values) => Object.values(values.spots).some((it) => it.played);

/**
 * The changes that open Drill on a review's mistakes, the first first. A decision that was kept
 * from an earlier review takes this one's prizes, or goes if it is no longer a mistake.
 * @type {(values: Values, mistakes: ViewData[], review: ViewData) => Values}
 */
export function withMistakes(values, mistakes, { rows, tournaments }) {
  const kept = Object.entries(values.spots);
  const [judged, ids] = [
    new Set(rows.map(keyOf)),
    new Map(kept.map(([id, it]) => [it.played, id])),
  ];
  const renewed = mistakes.map((row, rank) => {
    const { hand, ...request } = spotOf(row, tournaments);
    const id = ids.get(keyOf(row)) ?? newId();
    const fresh = { hand, played: keyOf(row), streak: 0, due: rank - mistakes.length };
    return [id, { ...fresh, ...values.spots[id], request }];
  });
  const others = kept.filter(([, it]) => !judged.has(it.played));
  return { spots: Object.fromEntries([...others, ...renewed]), source: "mistakes", round: "" };
}

/** @type {(values: Values) => Round} */
export const roundOf = (values) =>
  values.round || { seed: answers(values), index: 0, ...dueSpot(values) };

/** A mistake is always due, and a missed deal only in its turn. @param {Values} values */
function dueSpot(values) {
  const own = values.source === "mistakes" && hasMistakes(values);
  const now = own ? Number.POSITIVE_INFINITY : answers(values);
  const [first] = Object.entries(values.spots)
    .filter(([, it]) => Boolean(it.played) === own && it.due <= now)
    .sort(([, a], [, b]) => a.due - b.due);
  return first && { id: first[0], kept: /** @type {Kept} */ (first[1]) };
}

/** What deals a kept spot. @type {(round: Round) => Values | undefined} */
export const keptRequest = ({ kept }) =>
  kept && {
    ...kept.request,
    hand: kept.streak < LEARNT ? kept.hand : undefined,
    one_spot: true,
    count: 1,
    seed: Math.abs(kept.due),
  };

/**
 * The changes that an answer makes.
 * @param {Values} values
 * @param {{deal: DrillDeal, hand: string, request: Values}} dealt
 * @param {{deal: string, move: number}} answer
 */
export function answered(values, { deal, hand, request }, answer) {
  const round = roundOf(values);
  const missed = deal.mistakes[answer.move];
  const lost = missed ? deal.big_blinds[answer.move] : 0;
  const tally = { [deal.kind]: { deals: 1, right: missed ? 0 : 1, lost } };
  const sitting = Object.fromEntries(tallies([values.progress[SITTING], tally]));
  const { [round.id ?? ""]: _, ...spots } = { ...values.spots };
  const kept = round.kept ?? { request: { ...request, line: deal.line }, streak: LEARNT };
  const streak = missed ? 0 : kept.streak + 1;
  if (streak < LEARNT || round.kept?.played) {
    const due = answers(values) + 1 + (missed ? AFTER_A_MISS : AFTER_A_HIT * streak);
    spots[round.id ?? newId()] = { ...kept, ...(missed && { hand }), streak, due };
  }
  return {
    progress: { ...values.progress, [SITTING]: sitting },
    spots,
    round: { ...round, answer },
  };
}

/** @type {(values: Values, dealsInHand: number) => Round} */
export function nextRound(values, dealsInHand) {
  const { seed, index, kept } = roundOf(values);
  const onward =
    index + 1 < dealsInHand ? { seed, index: index + 1 } : { seed: seed + 1, index: 0 };
  return { ...(kept ? { seed, index } : onward), ...dueSpot(values) };
}
