/** The hand's action: who did what, in order. It holds no chips, so it outlasts a change of stacks. */
import { button, fill, h } from "../../dom.js";
import { rowsIn } from "../../form/rows.js";
import { inTournament } from "../tournament/fields.js";
import { playersIn, rowOf, shownName } from "../tournament/players.js";
import { moveLabel } from "./moves.js";

/** @import { MakeControl, Values, View } from "../../types.js" */
/** @import { Step } from "../tournament/players.js" */

/** @type {(value: unknown) => Step[]} */
export const stepsIn = (value) => /** @type {Step[]} */ (rowsIn(value));

/** @param {Step[]} steps */
export const withoutFolds = (steps) => steps.filter(({ move }) => move !== "fold");

/** As a request takes them. One who has left the table made no move. @type {(steps: Step[], values: Values) => Values[]} */
export function sentSteps(steps, values) {
  const players = playersIn(values);
  return steps
    .map((step) => ({ ...step, player: rowOf(players, step.player) }))
    .filter(({ player }) => player);
}

/** "Fox: Raise to 2.2 → Owl: All-in". @type {(steps: Step[], view: View) => string} */
export function told(steps, { t, values }) {
  const players = playersIn(values);
  const one = (/** @type {Step} */ { player, move, to }) => {
    const row = rowOf(players, player);
    const name = row ? shownName(players[row - 1].name, row - 1, t) : t("nobody");
    return `${name}: ${moveLabel({ kind: move, bet: to })}`;
  };
  return steps.map(one).join(" → ");
}

/** @type {MakeControl} */
const actionSoFar = (_, view) => {
  const text = h("p", { tabindex: -1 });
  const clear = button(
    view.t("walk.restart"),
    () => {
      view.set({ line: "", moves_made: 0 });
      text.focus();
    },
    "quiet",
  );
  function refresh() {
    const steps = stepsIn(view.values.line);
    fill(text, told(withoutFolds(steps), view) || view.t("walk.unopened"));
    clear.hidden = !steps.length;
  }
  const element = h("div", { class: "action-so-far" }, text, clear);
  return { element, group: true, show: refresh, refresh };
};

/** `moves_made` is how many of the line's moves are made. While it is empty, hero's decision is shown. */
export const [line, movesMade] = inTournament(
  {
    name: "line",
    kind: actionSoFar,
    example: [{ player: "3", move: "raise" }],
    setting: true,
    sendAs: false,
    alsoFor: ["action"],
  },
  { name: "moves_made", kind: "hidden", sendAs: false },
);
