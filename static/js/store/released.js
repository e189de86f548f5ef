/** Frozen facts about what earlier releases wrote. */

/**
 * Links of version 1 have no checksum. Each listed every field of its panel in a fixed order, so one
 * that lacks its panel's last field was cut short.
 * @type {Record<string, string>}
 */
export const LAST_FIELD = {
  "bankroll.costs": "hours_a_month",
  "bankroll.doubt": "hours_played",
  "bankroll.move_down": "lower_levels",
  "bankroll.results": "log_date_order",
  "bankroll.risk": "hours_played",
  "bankroll.swings": "depth_buy_ins",
  "bankroll.tournament": "others",
  "crash.anchor": "max_steps",
  "crash.audit": "text",
  "crash.chain": "count",
  "crash.identify": "known_edge",
  "crash.odds": "layout_version",
  "crash.plausibility": "layout_version",
  "crash.systems": "layout_version",
  "crash.verify": "cash_out",
  "icm.call": "bounty",
  "icm.deal": "offer",
  "icm.equity": "unlisted",
  "icm.pressure": "unlisted",
  "staking.fair_price": "bankroll",
  "staking.results": "log_seed",
  "staking.simulate": "seed",
  "staking.solve": "risk",
  "staking.wrong": "ruin_loss",
};

/** The record of each kind of saved set. @type {Record<string, string>} */
export const SAVED_RECORDS = { structure: "prizes", game: "game", site: "site" };

/**
 * A link of version 1 or 2 names no records. A field is in the first that fits `<panel> <name>`,
 * or else in its panel's own.
 * @type {[RegExp, string | null][]}
 */
const RECORDS = [
  [/^(pushfold.review|bankroll.results) |^staking.(portfolio|results) odds_format$/, null],
  [/^(icm|pushfold)\S+ (set_aside|tip|step|method|vary)$/, null],
  [/^(icm|pushfold)\S+ (payouts|prize_pool|paid_in|bounty_paid)$/, "prizes"],
  [/^pushfold\S+ play_for$/, "pushfold"],
  [/^(icm|pushfold)/, "tournament"],
  [/^bankroll/, "game"],
  [/^staking\S+ (advantage|odds|edge|win_probability|commission|odds_format|bets_logged)$/, "bet"],
  [
    /^staking\S+ (sizing|kelly_multiple|\w+_fraction|bankroll|bets|ruin_loss|risk|method)$/,
    "betting_plan",
  ],
  [/^crash\S+ (scheme|edge|hash|key|message|salt|bits|formula|cap|bust_\w+|chain)$/, "site"],
  [/^crash\S+ (committed_as|seed_format|layout_version)$/, "site"],
  [/^crash\S+ chain_(seed|round)$/, "chain"],
  [/^crash\S+ (target|bet)$/, "crash_bet"],
  [/^crash.(audit|identify|plausibility) /, "crash.check"],
];

/** @type {(panel: string, name: string) => string} */
export const releasedRecord = (panel, name) =>
  RECORDS.find(([pattern]) => pattern.test(`${panel} ${name}`))?.[1] ?? panel;
