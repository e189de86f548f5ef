/** Walking a hand: on by a move, back, or to a seat's turn. */
import { button, h } from "../../dom.js";
import { same } from "../../store/ids.js";
import { playersIn, shownName } from "../tournament/players.js";
import { tablePicture } from "./table-picture.js";

/** @import { View, ViewData } from "../../types.js" */
/** @import { Step } from "../tournament/players.js" */

/** A step of a reply, as it is stored. @type {(step: ViewData, view: View) => Step} */
export const stored = (step, { values }) =>
  /** @type {Step} */ ({ ...step, player: playersIn(values)[step.player - 1].id });

/** @type {(steps: ViewData[], step: number, view: View, undoable?: boolean) => void} */
function goTo(steps, step, view, undoable = false) {
  const line = steps.map((it) => stored(it, view));
  // The example's hand would go at the first edit.
  (undoable ? view.set : view.type)({ line, moves_made: step, hand: view.values.hand });
}

/** The rest of the hand stays for as long as the user follows it. @type {(walk: ViewData, next: ViewData[], view: View) => void} */
export function play({ steps, made }, next, view) {
  const end = made + next.length;
  if (same(steps.slice(made, end), next)) goTo(steps, end, view);
  else goTo([...steps.slice(0, made), ...next], end, view, made < steps.length);
}

/** The table, whose seats are buttons. @type {(walk: ViewData, view: View) => HTMLElement} */
export function walker(walk, view) {
  const { t, values } = view;
  const { picture, players, steps, made, acting } = walk;
  const listed = playersIn(values);
  const hero = players.findIndex((/** @type {number} */ row) => listed[row - 1].id === values.hero);

  /** To the seat's nearest turn in the hand; or else on to its first, with folds before it. @param {number} seat */
  function onSeat(seat) {
    if (seat === acting) return;
    /** @type {number[]} */
    const turns = picture.moves.map((/** @type {ViewData} */ move) => move.seat);
    const [last, next] = [turns.slice(0, made).lastIndexOf(seat), turns.indexOf(seat, made)];
    const before = walk.waiting.slice(0, Math.max(0, walk.waiting.indexOf(seat)));
    const fold = (/** @type {number} */ it) => ({ player: players[it], move: "fold" });
    if (last >= 0 || next >= 0) goTo(steps, last >= 0 ? last : next, view);
    else if (before.length) play(walk, before.map(fold), view);
  }

  const back = button(t("walk.back"), () => goTo(steps, made - 1, view), "quiet");
  back.disabled = !made;
  back.dataset.key = "back";
  const seats = picture.seats.map((/** @type {ViewData} */ seat, /** @type {number} */ i) => ({
    ...seat,
    name: shownName(listed[players[i] - 1].name, players[i] - 1, t),
  }));
  const options = { step: made, hero: hero < 0 ? null : hero, acting, onSeat };
  return h("div", { class: "walker" }, tablePicture({ ...picture, seats }, options), back);
}
