/** The table as earlier releases held it: every list as a query string, and players by their keys. */
import { releasedRows } from "../../form/rows.js";
import { isEmpty } from "../../store/records.js";
import { AMOUNTS, allIns, byKey, knockoutAsBounty, renamed } from "./players.js";

/** @import { Values } from "../../types.js" */

const CELLS = ["name", "chips", "bounty"];
const LOCK = ["lock_player", "lock_after", "lock_second", "lock_range"];

/** Version 1 did not count the bounties in a pasted hand. @type {(values: Values) => Values} */
export const fromVersion1 = (values) => ({
  ...values,
  no_bounties: /bounty|баунти/i.test(values.stacks) ? "true" : "",
});

/** @type {(records: Record<string, Values>, example: Values[]) => void} */
export function upgradeTable(records, example) {
  if (!records.tournament) return;
  const { bounty, all_in, ...table } = records.tournament;
  records.tournament = table;
  if (!isEmpty(bounty)) records.prizes = { ...records.prizes, bounty_paid: "100" };
  // A link of version 1 held an offer as one text, which Python reads.
  for (const name of AMOUNTS.filter((it) => table[it]?.includes("="))) {
    table[name] = Object.fromEntries(new URLSearchParams(table[name]));
  }
  // "other" stood for a pasted hand with a limp or a small raise, whose text has its action.
  const chosen = all_in !== undefined && all_in !== "other";
  if (chosen) table.line = allIns(all_in.split(",").filter(Boolean).map(decodeURIComponent));
  if (all_in !== undefined || table.locked) {
    records.pushfold = { ...records.pushfold, moves: all_in === "other" ? "all" : "push_or_fold" };
  }
  if (table.locked) {
    table.locked = releasedRows(table.locked, LOCK, [])?.map((lock) => ({
      line: allIns([...[lock.lock_after, lock.lock_second].filter(Boolean), lock.lock_player]),
      range: lock.lock_range,
    }));
  }
  const rows = table.stacks && releasedRows(table.stacks, ["key", "row", ...CELLS], CELLS);
  if (table.stacks && !rows) {
    table.stacks = { text: table.stacks, id: "", was: [], released: true, bounty };
    return;
  }
  /** @type {Values[]} */
  const keyed = rows || example.map((row) => ({ ...row, key: row.name, row: row.id }));
  const [keys, ids] = [keyed.map((it) => [it.key, it.row]), keyed.map((it) => it.row || it.key)];
  Object.assign(table, renamed(table, byKey(keys, ids)));
  const stacks = keyed.map(({ key: _, row: __, ...cells }, i) => ({ ...cells, id: ids[i] }));
  Object.assign(table, rows && { stacks }, knockoutAsBounty({ ...table, stacks, bounty }));
}
