/** The `game` record: a player describes their game once, and every tab uses it. */
import { countedIn, sumBox } from "./sum-box.js";

/** @import { Field, Saved, Values } from "../../types.js" */
/** @typedef {(values: Values) => boolean} Test */

/** @type {Saved[]} */
export const saves = [{ kind: "game", record: "game" }];

/** @type {(...fields: Field[]) => Field[]} */
export const ofGame = (...fields) => fields.map((field) => ({ record: "game", ...field }));

/** Shows fields only while the test holds, besides their own. @type {(test: Test, ...fields: Field[]) => Field[]} */
export const onlyIf = (test, ...fields) =>
  fields.map((field) => ({
    ...field,
    when: (values) => test(values) && (field.when?.(values) ?? true),
  }));

/** @type {(game: string, ...fields: Field[]) => Field[]} */
export const onlyFor = (game, ...fields) => onlyIf((values) => values.game === game, ...fields);

/** @type {(values: Values) => string | false} */
export const buyInsOf = ({ game }) => game !== "hourly" && game;

/** A sum in money or in buy-ins. @type {(name: string, gameOf?: typeof buyInsOf) => Field} */
export const sum = (name, gameOf = buyInsOf) => ({ name, record: "game", kind: sumBox(gameOf) });

/** @type {(gameOf?: typeof buyInsOf) => Field} */
export const bankroll = (gameOf) => ({ ...sum("bankroll", gameOf), example: "3000" });

export const [game, roi, buyIn, tournaments, risk, bigBlind, buyInDepth] = ofGame(
  { name: "game", kind: "choice", options: ["cash", "tournament", "hourly"], example: "cash" },
  { name: "roi", kind: "signed-percent", example: "20" },
  { name: "buy_in", kind: "signed", example: "10+1" },
  { name: "tournaments", kind: "whole", example: "1000" },
  { name: "risk", kind: "percent", example: "5", needed: true, setting: true },
  { name: "big_blind", kind: "signed", example: "1" },
  { name: "buy_in_bb", kind: "number", example: "100", fold: "more", setting: true },
);

/**
 * The stake, beside the win rate or wherever a sum is counted in its buy-ins.
 * @type {(kind: string, described: Test, sums: string[]) => Test}
 */
export const needsStake = (kind, described, sums) => (values) =>
  (described(values) && values.game === kind) ||
  sums.some((name) => countedIn(values[name]) === kind);

/**
 * The win rate, its deviation and the stake.
 * @param {string[]} sums The tab's fields that may be counted in buy-ins.
 * @param {Test} [described] False while the tab takes its games from elsewhere.
 */
export function winRate(sums, described = () => true) {
  /** @type {(kind: string, ...fields: Field[]) => Field[]} */
  const only = (kind, ...fields) => onlyIf(described, ...onlyFor(kind, ...fields));
  /** @type {(name: string, example: string) => Field} */
  const rate = (name, example) => ({
    name,
    kind: "signed",
    example,
    texts: ({ win_rate_is }) => (win_rate_is === "before_rake" ? "rate_before_rake" : name),
  });
  return ofGame(
    ...only("cash", rate("win_rate", "5")),
    ...only("tournament", roi),
    ...only("hourly", rate("hourly_rate", "20")),
    ...only("hourly", { name: "hourly_std_dev", kind: "number", example: "200" }),
    ...onlyIf(needsStake("cash", described, sums), bigBlind),
    ...onlyIf(needsStake("tournament", described, sums), buyIn),
    ...only("cash", {
      name: "std_dev",
      kind: "number",
      example: "90",
      wide: true,
      presets: { full_ring: "80", typical: "90", six_max: "100" },
    }),
    ...only("tournament", {
      name: "std_dev_buy_ins",
      kind: "number",
      example: "7",
      wide: true,
      presets: { one_table: "1.5", sit_and_go: "4", small_field: "7", large_field: "12" },
    }),
  );
}

export const selling = ofGame(
  { name: "sold", kind: "percent" },
  { name: "markup", kind: "number" },
);

/** @type {(how: string, ...fields: Field[]) => Field[]} */
const rakedAs = (how, ...fields) => onlyIf(({ rake_as }) => rake_as === how, ...fields);

/** None is counted unasked. */
export const costs = ofGame(
  ...onlyFor(
    "cash",
    { name: "rake_as", kind: "choice", options: ["rate", "share"], example: "rate", sendAs: false },
    ...rakedAs("rate", { name: "rake", kind: "number" }),
    ...rakedAs(
      "share",
      { name: "rake_share", kind: "percent", needed: true },
      { name: "rake_cap", kind: "signed" },
      { name: "raked_pots", kind: "number", example: "8" },
      { name: "average_pot", kind: "number", example: "20" },
    ),
  ),
  ...onlyFor("tournament", ...selling),
  ...onlyFor("hourly", { name: "hourly_rake", kind: "number" }),
  { name: "rakeback", kind: "percent" },
  { name: "withdrawal", kind: "number" },
  ...onlyIf(
    ({ withdrawal }) => /\S/.test(withdrawal),
    ...onlyFor("cash", { name: "hands_a_month", kind: "whole", example: "20000" }),
    ...onlyFor("tournament", { name: "tournaments_a_month", kind: "whole", example: "500" }),
    ...onlyFor("hourly", { name: "hours_a_month", kind: "number", example: "80" }),
  ),
  {
    name: "win_rate_is",
    kind: "choice",
    options: ["after_rake", "before_rake"],
    example: "after_rake",
    when: (values) => values.game !== "tournament",
  },
).map((field) => ({ ...field, fold: "costs" }));

/** The settings that few players change. @param {string[]} sums */
export const more = (sums) =>
  ofGame(
    {
      name: "counted_in",
      kind: "choice",
      options: ["money", "buy_ins"],
      example: "money",
      sendAs: false,
      fold: "more",
      when: (values) => values.game !== "hourly",
    },
    { ...buyInDepth, when: needsStake("cash", () => true, sums) },
  );
