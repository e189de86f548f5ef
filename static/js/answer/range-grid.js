/** The 169 starting hands as the usual 13 × 13 grid: pairs on the diagonal, suited above it. */

import { fill, h } from "../dom.js";
import * as format from "../text/format.js";
import { t } from "../text/i18n.js";

const RANKS = [..."AKQJT98765432"];
const SIDE = RANKS.length;

export const HANDS = RANKS.flatMap((a, row) =>
  RANKS.map((b, column) => (row === column ? a + b : row < column ? `${a}${b}s` : `${b}${a}o`)),
);

/**
 * @typedef {object} Shown
 * @property {ArrayLike<number>} weights From 0 to 1, for each hand.
 * @property {ArrayLike<number | null>} [gains] Written under each hand.
 * @property {(gain: number) => string} [formatGain] For the line under the grid.
 * @property {number | null} [marked] The player's own hand.
 */

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -SIDE],
  End: [0, SIDE],
  PageUp: [-SIDE, 0],
  PageDown: [SIDE, 0],
};

/**
 * The bare cells, which the arrow keys move through.
 * @param {string} title
 * @param {number} current The cell that the Tab key reaches.
 * @param {(hand: number) => void} [onPick]
 */
export function handGrid(title, current, onPick) {
  const cells = HANDS.map((hand, i) =>
    h("td", { "data-hand": hand, tabindex: i === current ? 0 : -1 }),
  );
  const rows = RANKS.map((_, row) => h("tr", {}, cells.slice(row * SIDE, (row + 1) * SIDE)));
  const element = h(
    "table",
    {
      role: "grid",
      "aria-label": title,
      onclick: (event) => pick(handAt(event.target)),
      onfocusin: (event) => moveTo(handAt(event.target)),
      onkeydown: press,
    },
    h("tbody", {}, rows),
  );

  /** -1 outside the cells. @param {Element | null} target */
  function handAt(target) {
    return cells.indexOf(/** @type {HTMLTableCellElement} */ (target?.closest("td")));
  }

  /** @param {number} hand */
  function moveTo(hand) {
    cells[current].tabIndex = -1;
    current = hand;
    cells[hand].tabIndex = 0;
  }

  /** @param {number} hand */
  function pick(hand) {
    if (hand < 0) return;
    moveTo(hand);
    onPick?.(hand);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const move = MOVES[event.key];
    if (!move && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!move) return pick(current);
    const within = (/** @type {number} */ place) => Math.max(0, Math.min(SIDE - 1, place));
    const row = within(Math.floor(current / SIDE) + move[0]);
    cells[row * SIDE + within((current % SIDE) + move[1])].focus();
  }

  return { element, cells, handAt };
}

/**
 * Hands in the range are dark and bold, and a hand played in part has a bar of that length.
 * @param {Shown & {title: string, onPick?: (hand: number) => void}} options
 */
export function rangeGrid({ title, onPick, ...first }) {
  let shown = first;
  const { element: grid, cells, handAt } = handGrid(title, first.marked ?? 0, onPick);
  const readout = h("p", { class: "hint", "aria-hidden": "true" });
  grid.ariaMultiSelectable = "true";
  for (const type of ["click", "focusin", "mouseover"]) {
    grid.addEventListener(type, ({ target }) => tell(handAt(/** @type {Element} */ (target))));
  }

  /** @param {number} hand */
  function describe(hand) {
    const [weight, gain] = [shown.weights[hand], shown.gains?.[hand] ?? null];
    const state = weight >= 0.995 ? "in" : weight > 0.005 ? "part" : "out";
    const said = t(`range.${state}`, { hand: HANDS[hand], share: format.percent(weight, 0) });
    const worth = gain === null ? "" : `, ${(shown.formatGain ?? format.signed)(gain)}`;
    return { state, gain, text: said + worth };
  }

  /** @param {number} hand */
  function tell(hand) {
    if (hand >= 0 && shown.gains) readout.textContent = describe(hand).text;
  }

  /** @param {Shown} next */
  function show(next) {
    shown = next;
    const inCell = cellStyle(next.gains);
    cells.forEach((cell, hand) => {
      const { state, gain, text } = describe(hand);
      cell.className = hand === next.marked ? `${state} marked` : state;
      cell.style.setProperty("--weight", String(next.weights[hand]));
      cell.title = text;
      cell.setAttribute("aria-selected", String(state !== "out"));
      fill(cell, HANDS[hand], gain !== null && h("small", {}, ` ${format.signed(gain, inCell)}`));
    });
    readout.textContent = next.gains ? t("range.touch") : "";
    tell(next.marked ?? -1);
  }

  show(first);
  return { element: h("div", { class: "range-grid" }, grid, readout), show, handAt };
}

/** As many digits as fit a cell. @type {(gains: Shown["gains"]) => (value: format.Figure) => string} */
function cellStyle(gains) {
  const largest = Math.max(0, ...Array.from(gains ?? [], (gain) => Math.abs(gain ?? 0)));
  const decimals = largest >= 3 ? 1 : 2;
  /** @type {(value: number, decimals: number) => string} */
  const short = (value, decimals) => format.fixed(value, Math.abs(value) >= 9.95 ? 0 : decimals);
  return (gain) => {
    const value = gain ?? 0;
    if (Math.abs(value) < 999.5) return short(value, decimals);
    return Math.abs(value) < 999_500 ? `${short(value / 1e3, 1)}k` : `${short(value / 1e6, 1)}M`;
  };
}
