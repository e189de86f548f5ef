/** The fields that the Betting tabs share: one bet, and the plan for staking it. */
import { isExample } from "../../store/records.js";

/** @import { Field, Values, ViewData } from "../../types.js" */

const [BET, PLAN] = [{ record: "bet" }, { record: "betting_plan" }];

/** @type {(name: string, option: string) => Pick<Field, "when" | "needed">} */
const onlyFor = (name, option) => ({ when: (values) => values[name] === option, needed: true });

/** @type {Field} */
export const odds = {
  ...BET,
  name: "odds",
  kind: "text",
  example: "2.00",
  texts: (values) => (values.odds_format === "standard" ? "odds" : `odds_${values.odds_format}`),
};

/** For a tab's own prices. @type {Field} */
export const oddsFormat = {
  name: "odds_format",
  kind: "select",
  options: ["standard", "hong_kong", "indonesian", "malay"],
  example: "standard",
};

/** @type {Field} */
export const method = {
  name: "method",
  kind: "select",
  options: ["power", "proportional", "shin", "additive", "worst"],
  example: "power",
  ...PLAN,
};

/** @type {Field[]} */
export const priceTerms = [
  { ...BET, name: "commission", kind: "percent", wide: true, fold: "price" },
  { ...BET, ...oddsFormat, fold: "price" },
];

/** @type {Field} */
export const bankroll = {
  ...PLAN,
  name: "bankroll",
  kind: "number",
  example: "1000",
  needed: true,
};

/** @type {Field} */
export const kellyMultiple = {
  ...PLAN,
  name: "kelly_multiple",
  kind: "number",
  example: "0.5",
  presets: { full: "1", half: "0.5", quarter: "0.25" },
  wide: true,
  needed: true,
};

/** @type {Field} */
const edge = { ...BET, name: "edge", kind: "signed-percent", example: "5" };

/** @type {Field} */
const winChance = { ...BET, name: "win_probability", kind: "percent", example: "52.5" };

/** The last answered bet, and Python's text for its advantage in each unit. */
let answered = { bet: "", texts: /** @type {Values} */ ({}) };

/** @type {(values: Values, unit: string) => string} */
const betKey = (values, unit) => [values.odds, values.odds_format, unit, values[unit]].join("\n");

/** Lets a switch between edge and win chance keep the same bet. @type {(view: ViewData, values: Values) => void} */
export function noteAdvantage(view, values) {
  answered = { bet: betKey(values, values.advantage), texts: view.advantage };
}

/** @type {NonNullable<Field["fills"]>} */
function convertAdvantage(unit, values) {
  const from = unit === edge.name ? winChance : edge;
  const known = answered.bet === betKey(values, from.name);
  return known && !isExample({ ...from, ...BET }) ? { [unit]: answered.texts[unit] } : {};
}

/** @type {Field[]} */
export const bet = [
  {
    ...BET,
    name: "advantage",
    kind: "choice",
    options: ["edge", "win_probability"],
    example: "edge",
    sendAs: false,
    fills: convertAdvantage,
  },
  { ...odds, outdates: ["bets_logged"] },
  { ...edge, ...onlyFor("advantage", "edge") },
  { ...winChance, ...onlyFor("advantage", "win_probability") },
];

/** @type {Field[]} */
export const stake = [
  {
    ...PLAN,
    name: "sizing",
    kind: "choice",
    options: ["kelly", "percent", "flat"],
    example: "kelly",
    sendAs: false,
  },
  { ...kellyMultiple, ...onlyFor("sizing", "kelly") },
  {
    ...PLAN,
    name: "stake_fraction",
    kind: "percent",
    example: "1",
    wide: true,
    ...onlyFor("sizing", "percent"),
  },
  {
    ...PLAN,
    name: "flat_fraction",
    kind: "percent",
    example: "2",
    wide: true,
    ...onlyFor("sizing", "flat"),
  },
];

/** @type {Field} */
export const bets = { ...PLAN, name: "bets", kind: "whole", example: "1000" };

/** @type {Field} */
export const ruinLoss = {
  ...PLAN,
  name: "ruin_loss",
  kind: "percent",
  example: "50",
  setting: true,
  needed: true,
};

/** @type {Field} */
export const risk = { ...PLAN, name: "risk", kind: "percent", example: "5" };

/** A what-if, so each tab keeps its own. @type {Field} */
export const trueEdge = { name: "true_edge", kind: "signed-percent" };

/** @type {Field} */
export const betsLogged = { ...BET, name: "bets_logged", kind: "whole" };
