/**
 * The list of stacks, and who is who in it.
 *
 * Other fields name a player by a key that stays with them when rows move or go: the name that
 * they were pasted with, or else the row that they had then. Python resolves keys in pasted text.
 * Once the list is edited as a table, the page sends each player's present row instead.
 */
import { ask } from "../../engine/asking.js";
import { EngineError, InputError } from "../../engine/client.js";
import { asSent } from "../../form/attachment.js";
import { gridEditor } from "../../form/grid-editor.js";
import { typed } from "../../store/records.js";

/** @import { Reply, Translate, Values, View } from "../../types.js" */

export const PLAYER_FIELDS = [
  "hero",
  "villain",
  "third_player",
  "small_blind_player",
  "big_blind_player",
];
export const BEFORE_BIG_BLIND = "before_big_blind";
/** `all_in` after a pasted hand in which hero had no push/fold decision. */
export const OTHER_GAME = "other";
const AMOUNT_FIELDS = ["offer", "folded_bets"];
export const ONE_HANDS_FIELDS = ["hero_bet", "folded_bets", "third_player", "third_range"];
const CELLS = ["key", "row", "name", "chips", "bounty"];

/** @type {Map<string, {text: string, view: Promise<Reply | null>}>} */
const latest = new Map();

/**
 * How Python reads a pasted list; null if it cannot, and then the panel says why.
 * @param {"stacks" | "payouts"} name
 * @param {string} text
 */
export function readPasted(name, text) {
  const known = latest.get(name);
  if (known?.text === text) return known.view;
  const view = ask("icm.read", { [name]: asSent(text) }, { view: true }).then(
    (reply) => reply.view,
    (error) => {
      if (!(error instanceof EngineError || error instanceof InputError)) throw error;
      latest.delete(name);
      return null;
    },
  );
  latest.set(name, { text, view });
  return view;
}

/** @type {(text: string) => Promise<Values[] | null>} */
async function pastedRows(text) {
  const named = (/** @type {string[]} */ cells) => cells.map((cell, i) => [CELLS[i], cell]);
  const rows = (await readPasted("stacks", text))?.rows;
  return rows?.map((/** @type {string[]} */ cells) => Object.fromEntries(named(cells))) ?? null;
}

/**
 * A hand replaces the whole table. A pasted list keeps the blinds, but not the last hand's pot.
 * @type {(text: string, view: View, stored: boolean) => Promise<boolean>}
 */
async function takeStacks(text, view, stored) {
  const read = await readPasted("stacks", text);
  if (!read || (stored && view.values.stacks !== text)) return false;
  const { carry } = read;
  const before = Object.entries(typed("tournament"));
  const lasting = before.filter(([name, value]) =>
    name === "all_in" ? value !== OTHER_GAME : !(value && ONE_HANDS_FIELDS.includes(name)),
  );
  if (read.is_hand) view.replace("tournament", { ...carry, stacks: text });
  else if (!stored && lasting.length < before.length)
    view.replace("tournament", { ...Object.fromEntries(lasting), ...carry, stacks: text });
  else if (Object.keys(carry).length) view.set({ ...read.carry, stacks: text });
  else return false;
  return true;
}

/** Text holds no keys, so each field must now name its player as the text does. @type {(rows: Values[], view: View) => void} */
function renameKeys(rows, view) {
  const renamed = (/** @type {string} */ key) => {
    const index = findPlayer(rows, key);
    const name = rows[index]?.name.trim() ?? "";
    const alike = rows.filter((row) => row.name.trim().toLowerCase() === name.toLowerCase());
    return index < 0 ? "" : /\D/.test(name) && alike.length === 1 ? name : `${index + 1}`;
  };
  const changes = Object.entries(typed("tournament")).flatMap(([name, value]) => {
    if (!value || value === BEFORE_BIG_BLIND) return [];
    if (PLAYER_FIELDS.includes(name)) return [[name, renamed(value)]];
    if (name === "all_in" && value !== OTHER_GAME) {
      const keys = value.split(",").map((key) => renamed(decodeURIComponent(key)));
      return [[name, keys.filter(Boolean).map(encodeURIComponent).join(",")]];
    }
    // A new key for the same hero must not outdate the pot.
    if (!AMOUNT_FIELDS.includes(name) || !value.includes("="))
      return ONE_HANDS_FIELDS.includes(name) ? [[name, value]] : [];
    const amounts = [...new URLSearchParams(value)].map(([key, amount]) => [renamed(key), amount]);
    return [[name, String(new URLSearchParams(amounts.filter(([key]) => key)))]];
  });
  if (changes.length) view.set(Object.fromEntries(changes));
}

export const stackList = gridEditor({
  columns: [
    { name: "key", kind: "hidden" },
    { name: "row", kind: "hidden" },
    { name: "name", kind: "text" },
    { name: "chips", kind: "number" },
    { name: "bounty", kind: "number", more: true },
  ],
  movable: true,
  fresh: () => ({ key: `~${Math.random().toString(36).slice(2, 8)}` }),
  read: pastedRows,
  takes: takeStacks,
  retyped: renameKeys,
  asText: (rows) =>
    rows
      .map(({ name, chips = "", bounty }) =>
        [name && `${name}: `, chips, bounty && `, bounty ${bounty}`].filter(Boolean).join(""),
      )
      .join("\n"),
});

/** The rows of a list that was edited as a table; null while it is text. @param {string} stacks */
export function editedRows(stacks) {
  return stackList.isRows(stacks) ? stackList.filled(stackList.read(stacks)) : null;
}

/** @param {string} stacks */
export async function playersIn(stacks) {
  return editedRows(stacks) ?? pastedRows(stacks);
}

/** The index of a key's player, or -1. @type {(rows: Values[], key: string) => number} */
export function findPlayer(rows, key) {
  const found = ["key", "row"].map((cell) => rows.findIndex((row) => key && row[cell] === key));
  return found.find((index) => index >= 0) ?? -1;
}

/** Without the characters that could turn the figures beside it round. @type {(name: string | undefined, index: number, t: Translate) => string} */
export function shownName(name, index, t) {
  return name?.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim() || t("player", { row: index + 1 });
}
