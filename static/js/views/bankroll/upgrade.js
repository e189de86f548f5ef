/** The game as earlier releases held it. Links 1 had a sum once for each unit, and a buy-in in two parts. */
import { inBuyIns } from "./sum-box.js";

/** @import { Values } from "../../types.js" */

const SUMS = {
  bankroll: "bankroll_buy_ins",
  depth: "depth_buy_ins",
  move_below: "move_below_buy_ins",
};
const BEFORE_RAKE = { win_rate: "win_rate_before_rake", hourly_rate: "hourly_rate_before_rake" };
/** @type {Record<string, string>} */
const RAKES = { cash: "rake", tournament: "fee", hourly: "hourly_rake" };

/** @type {(pool?: string, fee?: string) => string} */
const withFee = (pool = "", fee = "") => (pool.trim() && fee.trim() ? `${pool}+${fee}` : pool);

/** @param {Values} old */
export function gameFromVersion1(old) {
  const values = { ...old };
  const counted = old.counted_in === "buy_ins" && old.game !== "hourly" && old.stakes !== "listed";
  for (const [name, twin] of Object.entries(SUMS)) {
    if (counted && twin in old) values[name] = inBuyIns(old[twin], old.game);
    delete values[twin];
  }
  for (const [name, twin] of Object.entries(BEFORE_RAKE)) {
    if (old.win_rate_is === "before_rake") values[name] = old[twin] ?? "";
    delete values[twin];
  }
  const rake = RAKES[old.game];
  if (rake in old && !old[rake].trim()) values[rake] = "0";
  return values;
}

/** @param {Values} old */
export function scheduleFromVersion1({ pool_buy_in, fee, count, others, ...rest }) {
  const cells = new URLSearchParams(others);
  const fees = cells.getAll("fee");
  const columns = [...cells].filter(([name]) => name !== "fee");
  const rows = columns.map(([name, text]) =>
    name === "buy_in" ? ["cost", withFee(text, fees.shift())] : [name, text],
  );
  return {
    ...rest,
    buy_in: withFee(pool_buy_in, fee),
    tournaments: count ?? "",
    others: String(new URLSearchParams(rows)),
  };
}

const PLAIN = /^\$?\d+([.,]\d{1,2})?$/;

/** Work 1 held a fee as a part of the buy-in, in a field of its own. @param {Record<string, Values>} records */
export function upgradeGame({ game }) {
  if (!game) return;
  const texts = [game.buy_in, game.fee].map((text) => text?.trim() ?? "");
  if (texts.every((text) => PLAIN.test(text))) {
    const [cost, fee] = texts.map((text) => Number(text.replace("$", "").replace(",", ".")));
    if (fee < cost) game.buy_in = `${Number((cost - fee).toFixed(2))}+${fee}`;
  }
  delete game.fee;
  game.others &&= game.others.replace(/(^|&)cost=/g, "$1buy_in=");
}
