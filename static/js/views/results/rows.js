/** A kept log's rows, newest first, each to correct or remove. */
import { button, fill, h } from "../../dom.js";
import { newId } from "../../store/ids.js";
import * as format from "../../text/format.js";
import { importsOf, keep, members, OWN } from "./kept.js";

/** @import { Values, View } from "../../types.js" */
/** @import { Log } from "./kept.js" */
/** @typedef {(id: string, member: Values, cells: Values) => void} Correct */

const PAGE = 10;

/** @type {(log: Log, view: View, correct: Correct) => {element: HTMLElement, refresh: () => void}} */
export function keptRows(log, view, correct) {
  const { t, values } = view;
  const [imports, list] = [h("ul", { class: "log-added" }), h("ul", { class: "log-rows" })];
  const [summary, more] = [
    h("summary"),
    button(t("results.rows.more"), () => draw(shown + 10 * PAGE), "quiet"),
  ];
  const rows = h("details", { class: "fold", ontoggle: () => draw(shown) }, summary, list, more);
  let shown = PAGE;
  /** @type {unknown[]} */
  let drawn = [];

  /** @type {(what: string, note: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
  const item = (what, note, ...buttons) =>
    h("li", {}, h("span", {}, h("bdi", {}, what), h("small", {}, note)), buttons);
  /** @type {(key: string, action: () => void) => HTMLElement} */
  const action = (key, action) => button(t(`results.rows.${key}`), action, "quiet");

  /** @type {(id: string, member: Values, index: number) => HTMLElement} */
  function rowItem(id, member, index) {
    const row = Object.fromEntries(Object.entries(member.rows).map(([k, v]) => [k, v[index]]));
    const typed = Boolean(member.entry);
    const replaces = typed ? member.replaces : { of: id, key: row.key };
    const facts = [
      row.time && format.date(row.time),
      row.cost && format.money(row.cost),
      row.odds && `@ ${format.fixed(row.odds)}`,
      row.hands && t("volume.hands", { count: row.hands }),
      row.hours && t("volume.hour", { count: Number(row.hours.toFixed(1)) }),
      row.venue,
      typed ? t(`results.rows.${replaces ? "corrected" : "typed"}`) : id !== OWN && member.name,
    ];
    const result = [format.signed(row.profit), row.currency].filter(Boolean).join(" ");
    const target = () => (typed ? id : newId());
    return item(
      result,
      facts.filter(Boolean).join(" · "),
      action("correct", () => correct(target(), { replaces }, member.entry ?? asTyped(row))),
      action("remove", () => keep(view, log, { [target()]: replaces && { replaces } })),
    );
  }

  /** @param {number} count */
  function draw(count) {
    const all = importsOf(log, values);
    const total = all.reduce(
      (n, it) => n + (it.member.rows.key?.length ?? 0) - it.removed.length,
      0,
    );
    fill(summary, t("results.rows.title", { count: total }));
    [rows.hidden, more.hidden, shown] = [!total, total <= count, count];
    if (!rows.open) return;
    const latest = all.flatMap(({ id, member, removed }) => {
      /** @type {{key: string[], time?: number[]}} */
      const { key = [], time } = member.rows;
      const first = Math.max(0, key.length - count - removed.length);
      const kept = [...key.keys()].slice(first).filter((index) => !removed.includes(key[index]));
      return kept.map((index) => ({ id, member, index, time: time?.[index] ?? 0 }));
    });
    const newest = latest
      .sort((a, b) => a.time - b.time)
      .reverse()
      .slice(0, count);
    fill(
      list,
      newest.map(({ id, member, index }) => rowItem(id, member, index)),
    );
  }

  function refresh() {
    const now = [values[log.name], values.log_read, values.log_added];
    if (now.every((value, i) => value === drawn[i])) return;
    drawn = now;
    // Exports, and a typed result that could not be read.
    const listed = members(values).filter(([, it]) => it.name || (it.entry && !it.rows));
    const entry = (/** @type {[string, Values]} */ [id, { name, entry, account, replaces }]) =>
      item(
        name ?? Object.values(entry).join(" · "),
        account ? t("results.rows.read", { count: account.count, left: account.unused_count }) : "",
        Boolean(entry) && action("correct", () => correct(id, { replaces }, entry)),
        action("remove", () => keep(view, log, { [id]: null })),
      );
    fill(imports, listed.map(entry));
    imports.hidden = !listed.length;
    draw(shown);
  }

  return { element: h("div", {}, imports, rows), refresh };
}

/** A row that was read, in the roles that one is typed in. @param {Values} row */
function asTyped({ game, time, cost, settlement, big_blind, ...row }) {
  const { profit, odds, closing_odds, hands, hours, entrants, venue, currency, category } = row;
  const own = game === "bet" ? { stake: cost, status: settlement } : { game, buy_in: cost };
  const date = time && new Date(time * 1000).toISOString().slice(0, 10);
  const cells = { profit, odds, closing_odds, hands, hours, entrants, venue, currency, category };
  const all = Object.entries({ date, ...own, ...cells, stakes: big_blind });
  const plain = (/** @type {any} */ it) =>
    typeof it === "number" ? Number(it.toPrecision(12)) : it;
  return Object.fromEntries(
    all.filter(([, it]) => it || it === 0).map(([k, it]) => [k, `${plain(it)}`]),
  );
}
