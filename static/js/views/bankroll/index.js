import moveDown from "./move-down.js";
import results from "./results.js";
import risk from "./risk.js";
import swings from "./swings.js";
import tournament from "./tournament.js";

/** @type {import("../../types.js").Calculator} */
export default {
  id: "bankroll",
  panels: [risk, moveDown, swings, tournament, results],
  moved: { "bankroll.doubt": "bankroll.risk", "bankroll.costs": "bankroll.risk" },
};
