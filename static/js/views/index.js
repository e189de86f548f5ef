import bankroll from "./bankroll/index.js";
import crash from "./crash/index.js";
import icm from "./icm/index.js";
import pushfold from "./preflop/index.js";
import staking from "./staking/index.js";

/** @type {import("../types.js").Calculator[]} */
export const calculators = [icm, pushfold, bankroll, staking, crash].filter(
  ({ panels }) => panels.length,
);
