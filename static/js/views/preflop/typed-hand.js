/** The typed hand's place in the grid. Python reads it apart from the solve, which it must not redo. */
import { HANDS } from "../../answer/range-grid.js";
import { InputError } from "../../engine/client.js";
import { ignoreIfGone } from "./side-call.js";

/** @import { View } from "../../types.js" */

/** @type {{text: string, index: number | null}} */
let known = { text: "", index: null };

/** Until Python has read it there is no index, and then the answer is drawn again. @type {(view: View) => {index: number | null, refused: boolean}} */
export function typedHand(view) {
  const text = view.values.hand.trim();
  if (HANDS.includes(text)) return { index: HANDS.indexOf(text), refused: false };
  if (text && text === known.text) return { index: known.index, refused: known.index === null };
  if (text) read(text, view).catch(ignoreIfGone);
  return { index: null, refused: false };
}

/** @type {(text: string, view: View) => Promise<void>} */
async function read(text, view) {
  const reply = await view.call("cards.range", { range: text }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  const hands = [...HANDS.keys()].filter((hand) => reply?.weights[hand]);
  known = { text, index: hands.length === 1 && !text.includes("%") ? hands[0] : null };
  view.set({});
}
