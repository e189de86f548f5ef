/** Opening a played or dealt hand in the Solver. */
import { newId } from "../../store/ids.js";

/** @import { Values, View, ViewData } from "../../types.js" */

/**
 * Replaces the table and its prizes, and shows the spot.
 * @param {View} view
 * @param {ViewData} spot The fields of `preflop.solve` as texts, with the big blind's stack last;
 *   `names`; `hand`; the hand's `picture`, with the `step` to show and hero's `seat` in it; and
 *   `example`, if the figures are not the user's own.
 */
export function openInSolver(view, spot) {
  const { stacks, names, bounties, payouts, picture, sitting_out = [] } = spot;
  /** The example's rows stay marked as such. @param {Values} row */
  const marked = (row) => (spot.example ? { ...row, example: Object.keys(row) } : row);
  const given = (/** @type {string[]} */ ...fields) =>
    Object.fromEntries(fields.filter((name) => spot[name]).map((name) => [name, spot[name]]));
  /** @type {Values[]} */
  const players = stacks.map((/** @type {string} */ chips, /** @type {number} */ i) => ({
    ...marked({ name: names?.[i] ?? "", chips, ...(bounties && { bounty: bounties[i] }) }),
    id: newId(),
  }));
  const isOut = (/** @type {Values} */ _, /** @type {number} */ i) =>
    sitting_out.includes(`${i + 1}`);
  const seats = players.filter((row, i) => !isOut(row, i)).map(({ id }) => id);
  view.replace("tournament", {
    ...given("small_blind", "big_blind", "ante", "ante_from", "hand", "unlisted"),
    ...given("players_left", "total_chips", "average_stack", "other_stacks", "bounty_pool"),
    stacks: players,
    sitting_out: sitting_out.length ? players.filter(isOut).map(({ id }) => id) : "",
    big_blind_player: seats.at(-1),
    hero: seats[spot.seat],
    line: picture.moves.map((/** @type {ViewData} */ it) => ({
      player: seats[it.seat],
      ...stepOf(it),
    })),
    moves_made: spot.step,
  });
  const prizes = payouts?.length && {
    ...view.blank("prizes"),
    ...given("bounty_paid", "prize_pool"),
    payouts: payouts.map(marked),
  };
  view.open("pushfold.solve", {
    ...prizes,
    play_for: prizes ? "money" : "chips",
    moves: spot.moves ?? "all",
  });
}

/** @param {ViewData} move */
function stepOf({ kind, bet, behind }) {
  if (kind === "fold") return { move: "fold" };
  if (!behind) return { move: "all_in" };
  return kind === "raise" || kind === "all_in" ? { move: "raise", to: bet } : { move: "call" };
}
