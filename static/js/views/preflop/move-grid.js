/** Every move of one spot in one grid of hands. A move has a shade and a shape of its own. */
import { HANDS, handGrid } from "../../answer/range-grid.js";
import { fill, h } from "../../dom.js";
import * as format from "../../text/format.js";
import { translator } from "../../text/i18n.js";
import { lookOf, markedMove, moveLabel, shape } from "./moves.js";

/** @import { Move } from "./moves.js" */

const t = translator("pushfold");
/** A move that a hand makes less often is not drawn. */
export const SELDOM = 0.05;

/**
 * @param {{moves: Move[], play: number[][], absent?: number[]}} spot `absent` are the hands that
 *   the player's earlier moves rule out.
 * @param {{hand?: number | null, onPick?: (hand: number) => void}} [options]
 */
export function moveGrid({ moves, play, absent = [] }, { hand = null, onPick } = {}) {
  const { element, cells } = handGrid(t("grid.title"), hand ?? 0, onPick);
  cells.forEach((cell, index) => {
    const made = moves
      .map((move, i) => ({ ...move, share: play[i][index] }))
      .filter(({ share }) => share >= SELDOM && !absent.includes(index))
      .sort((a, b) => b.share - a.share);
    const mixed = made.length > 1;
    const said = made.map((it) =>
      mixed ? `${moveLabel(it)} ${format.percent(it.share, 0)}` : moveLabel(it),
    );
    cell.title = `${HANDS[index]}: ${said.join(", ") || t("grid.absent")}`;
    cell.ariaLabel = cell.title;
    cell.ariaSelected = String(index === hand);
    cell.dataset.look = made.length ? lookOf(made[0].kind) : "absent";
    cell.classList.toggle("marked", index === hand);
    const shapes = made.map(({ kind }) => shape(kind));
    fill(cell, HANDS[index], h("span", { class: "shapes" }, shapes), mixed && mixBar(made));
  });
  return h("div", { class: "range-grid move-grid" }, element);
}

/** @param {(Move & {share: number})[]} made */
function mixBar(made) {
  const parts = made.map(({ kind, share }) => {
    const part = h("span", { "data-look": lookOf(kind) });
    part.style.flexGrow = String(share);
    return part;
  });
  return h("span", { class: "mix" }, parts);
}

/** @param {Move[]} moves */
export const moveLegend = (moves) => h("p", { class: "move-legend" }, moves.map(markedMove));
