/** Takes a measured win rate to the Risk tab, and leaves the rest of the game alone. */
import { InputError } from "../../engine/client.js";
import { shown, typed } from "../../store/records.js";
import { bigBlind, buyIn, buyInDepth } from "./fields.js";
import { countedIn } from "./sum-box.js";

/** @import { PlacedField, Values, View } from "../../types.js" */

const SUMS = ["bankroll", "depth", "move_below"];

/** A sum that counts buy-ins or big blinds stays the same money at the log's stake. @type {(view: View, carry: Values) => Promise<void>} */
export async function carryGame(view, carry) {
  const stake = [bigBlind, buyIn, buyInDepth].map((it) => [
    it.name,
    shown(/** @type {PlacedField} */ (it)),
  ]);
  const game = { win_rate: 1, std_dev: 1, ...Object.fromEntries(stake.filter(([, text]) => text)) };
  /** @type {Values} */
  const sums = {};
  for (const name of SUMS) {
    const bankroll = typed("game")[name];
    const unit = countedIn(bankroll);
    if (!unit || !carry[unit === "cash" ? bigBlind.name : buyIn.name]) continue;
    try {
      sums[name] = (await view.call("bankroll.risk", { ...game, bankroll })).view.bankroll_text;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  view.open("bankroll.risk", { ...sums, win_rate_is: "after_rake", ...carry });
}
