/** One hand of a review: its table move by move, and what each of hero's moves would have cost. */
import { actions } from "../../answer/blocks.js";
import { button, fill, h } from "../../dom.js";
import { markedMove } from "../preflop/moves.js";
import { openInSolver } from "../preflop/open.js";
import { tablePicture } from "../preflop/table-picture.js";
import { basisOf, nameOf } from "./cards.js";
import { EXAMPLE } from "./example.js";
import { cost, holeCards, playOf } from "./wording.js";

/** @import { Translate, Values, View, ViewData } from "../../types.js" */

/** @param {ViewData} row */
export const keyOf = ({ tournament, hand, time, cards, step }) =>
  [tournament, hand, time, cards, step].join(" ");

/** @type {(row: ViewData, tournaments: ViewData[]) => ViewData} */
const tournamentOf = (row, tournaments) =>
  tournaments.find(({ id }) => id === row.tournament) ?? {};

/** A decision as the solver takes it, with all of its tournament's prizes. @type {(row: ViewData, tournaments: ViewData[]) => Values} */
export const spotOf = (row, tournaments) => ({
  ...row.spot,
  payouts: row.unit === "chips" ? undefined : tournamentOf(row, tournaments).payouts,
});

/** The decision that the user opened, which stays open while more are solved. @type {WeakMap<View, {key: string, step: number}>} */
const opened = new WeakMap();

/**
 * @param {View} view
 * @param {ViewData[]} tournaments
 * @param {ViewData[]} rows
 * @param {ViewData} [first] Shown until the user opens another.
 */
export function handViewer(view, tournaments, rows, first) {
  const { t } = view;
  const element = h("div", { class: "played-hand", tabindex: -1 });
  const kept = opened.get(view);
  const earlier = rows.find((row) => keyOf(row) === kept?.key);
  if (earlier ?? first) show(earlier ?? /** @type {ViewData} */ (first), earlier && kept?.step);

  /** @type {(row: ViewData, start?: number) => void} */
  function show(row, start) {
    const { picture, seat, cards } = row;
    const [drawn, said] = [h("div"), h("div", { "aria-live": "polite" })];
    let step = start ?? row.step;
    const turn = (/** @type {number} */ by) => {
      step = Math.min(Math.max(step + by, 0), picture.moves.length);
      if (by) opened.set(view, { key: keyOf(row), step });
      const acting = picture.moves[step]?.seat ?? null;
      const decided = rows.find((it) => keyOf(it) === keyOf({ ...row, step }));
      fill(drawn, tablePicture(picture, { step, hero: seat, cards, acting }));
      fill(said, decided && [h("p", {}, playOf(decided, t)), costs(decided, t)]);
      back.ariaDisabled = String(step === 0);
      onward.ariaDisabled = String(step === picture.moves.length);
    };
    const back = button(t("back"), () => turn(-1));
    const onward = button(t("onward"), () => turn(1));
    const example = view.values.text === EXAMPLE;
    const open = () =>
      openInSolver(view, { ...spotOf(row, tournaments), picture, step: row.step, seat, example });
    turn(0);
    fill(
      element,
      caption(row, tournamentOf(row, tournaments), t),
      drawn,
      actions(back, onward, button(t("open"), open, "quiet")),
      said,
    );
  }

  /** A hand's cards, as the button that shows it. @param {ViewData} row */
  function opener(row) {
    const pressed = button(holeCards(row.cards), () => {
      opened.set(view, { key: keyOf(row), step: row.step });
      show(row);
      element.focus({ preventScroll: true });
      element.scrollIntoView({ block: "nearest" });
    });
    pressed.classList.add("hole-cards");
    pressed.title = t("show_hand");
    pressed.ariaLabel = `${holeCards(row.cards)}: ${t("show_hand")}`;
    return pressed;
  }

  return { element, opener };
}

/** @type {(row: ViewData, tournament: ViewData, t: Translate) => HTMLElement} */
function caption({ players_left: count, time }, tournament, t) {
  const left =
    count && t(`left.${tournament.field === "estimated" ? "estimated" : "known"}`, { count });
  const basis = [left, basisOf(tournament, t)].filter(Boolean).join(" ");
  return h("p", { class: "hint" }, `${nameOf(tournament, t)} · ${time.slice(0, 16)}. ${basis}`);
}

/** Each move with what it loses against the best. @type {(decided: ViewData, t: Translate) => HTMLElement} */
export function costs({ moves, costs, played, unit }, t) {
  const items = moves.map((/** @type {any} */ move, /** @type {number} */ index) =>
    h(
      "li",
      { "aria-current": index === played && "true" },
      markedMove(move),
      index === played && h("small", {}, t("your_move")),
      h("b", {}, costs[index].big_blinds ? `−${cost(costs[index], unit, t)}` : t("best_move")),
    ),
  );
  return h("ul", { class: "move-costs" }, items);
}
