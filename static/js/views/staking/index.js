import fairPrice from "./fair-price.js";
import hedge from "./hedge.js";
import portfolio from "./portfolio.js";
import results from "./results.js";
import simulate from "./simulate.js";
import solve from "./solve.js";
import wrong from "./wrong.js";

/** @type {import("../../types.js").Calculator} */
export default {
  id: "staking",
  panels: [simulate, solve, wrong, fairPrice, hedge, portfolio, results],
};
