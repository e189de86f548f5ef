/** A range as text, with a grid and a slider that rewrite it. Python reads and writes the text. */

import { HANDS, rangeGrid } from "../answer/range-grid.js";
import { h } from "../dom.js";
import { call, EngineError, InputError } from "../engine/client.js";
import * as format from "../text/format.js";
import { AS_TYPED } from "./controls.js";

/** @import { CardsRange } from "../replies.js" */
/** @import { MakeControl } from "../types.js" */
/** @typedef {Pick<CardsRange, "weights" | "share" | "short">} Range */

const NO_HANDS = { weights: HANDS.map(() => 0), share: 0, short: "" };

/** Null if it is refused; the panel says why. @type {(range: string) => Promise<Range | null>} */
async function readRange(range) {
  if (!range.trim()) return NO_HANDS;
  return call("cards.range", { range }).catch((error) => {
    if (error instanceof InputError || error instanceof EngineError) return null;
    throw error;
  });
}

/** @type {MakeControl} */
export const rangeEditor = ({ name }, { t }, edit) => {
  let weights = [...NO_HANDS.weights];
  /** Counts changes, so that a late reading is dropped. */
  let version = 0;
  /** @type {{start: number, weight: number, dragged: boolean} | null} */
  let stroke = null;
  const input = h("textarea", { name, rows: 1, ...AS_TYPED, oninput: () => change(input.value) });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 100,
    "aria-label": t("range.best"),
    oninput: () => change(`${slider.value}%`),
  });
  const width = h("span", { class: "range-width" });
  const grid = rangeGrid({
    title: t("range.edit"),
    weights,
    onPick(hand) {
      if (!stroke?.dragged) paint([hand], weights[hand] ? 0 : 1);
      stroke = null;
    },
  });

  // A tap is a click. A drag paints; on a phone only sideways, since the page must still scroll.
  grid.element.addEventListener("pointerdown", ({ target }) => {
    const start = grid.handAt(/** @type {Element} */ (target));
    stroke = start < 0 ? null : { start, weight: weights[start] ? 0 : 1, dragged: false };
  });
  grid.element.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    if (!stroke || !buttons) return;
    const hand = grid.handAt(document.elementFromPoint(clientX, clientY));
    if (hand < 0 || hand === stroke.start) return;
    if (!stroke.dragged || weights[hand] !== stroke.weight)
      paint([stroke.start, hand], stroke.weight);
    stroke.dragged = true;
  });
  grid.element.addEventListener("keydown", () => (stroke = null), { capture: true });

  /** @type {(hands: number[], weight: number) => Promise<void>} */
  async function paint(hands, weight) {
    for (const hand of hands) weights[hand] = weight;
    grid.show({ weights });
    const mine = ++version;
    const terms = HANDS.flatMap((hand, i) =>
      weights[i] ? `${hand}:${weights[i].toFixed(4)}` : [],
    );
    const read = await readRange(terms.join(" "));
    if (mine !== version) return;
    input.value = read?.short ?? terms.join(" ");
    edit(input.value);
    draw(read);
  }

  /** @param {string} text */
  function change(text) {
    edit(text);
    show(text);
  }

  /** @param {string} text */
  async function show(text) {
    if (input.value !== text) input.value = text;
    const mine = ++version;
    const read = await readRange(text);
    if (mine === version) draw(read);
  }

  /** A grid that does not show the text cannot be edited. @param {Range | null} read */
  function draw(read) {
    grid.element.inert = !read;
    width.textContent = read ? t("range.width", { share: format.percent(read.share, 1) }) : "";
    if (!read) return;
    weights = [...read.weights];
    grid.show({ weights });
    if (document.activeElement !== slider) slider.valueAsNumber = read.share * 100;
  }

  grid.element.inert = true;
  const element = h(
    "div",
    { class: "range-editor" },
    input,
    h("div", { class: "range-slider" }, slider, width),
    grid.element,
  );
  return { element, input, show, answered: () => grid.element.inert && show(input.value) };
};
