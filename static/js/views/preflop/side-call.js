/** Further calls for an answer that is already on the page. */
import { HANDS } from "../../answer/range-grid.js";
import { EngineError } from "../../engine/client.js";

/** @import { CardsRange } from "../../replies.js" */
/** @import { View } from "../../types.js" */

/** For a call whose answer has gone, or whose worker has; the frame deals with both. @param {Error} error */
export function ignoreIfGone(error) {
  if (error.name !== "AbortError" && !(error instanceof EngineError)) throw error;
}

/** @type {(weights: number[], view: View) => Promise<CardsRange>} */
export function rangeText(weights, view) {
  const terms = HANDS.flatMap((hand, i) => (weights[i] ? `${hand}:${weights[i].toFixed(4)}` : []));
  return view.call("cards.range", { range: terms.join(" ") || "0%" });
}
