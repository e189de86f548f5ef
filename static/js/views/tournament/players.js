/**
 * The list of stacks, and who is who in it.
 *
 * Whatever names a player holds the `id` of their row. An id that no row has any longer names
 * nobody, and names them again if Undo brings the row back.
 */
import { InputError } from "../../engine/client.js";
import { gridEditor } from "../../form/grid-editor.js";
import { rowsIn } from "../../form/rows.js";
import { isEmpty, typed } from "../../store/records.js";
import { asTyped } from "../../text/format.js";

/** @import { Unread } from "../../form/rows.js" */
/** @import { Translate, Values, View, ViewData } from "../../types.js" */
/** @typedef {{player: string, move: string, to?: number}} Step A move of a hand. `to` is a raise's size in big blinds. */
/** @typedef {{line: Step[], range: string}} Lock The hands that make its line's last move. */

/** The fields that hold one id, a list of ids, and amounts by id. */
export const ONE_PLAYER = [
  "hero",
  "villain",
  "third_player",
  "small_blind_player",
  "big_blind_player",
];
const SEVERAL_PLAYERS = ["sitting_out"];
export const AMOUNTS = ["offer", "folded_bets"];
export const BEFORE_BIG_BLIND = "before_big_blind";
export const ONE_HANDS_FIELDS = ["hero_bet", "folded_bets", "third_player", "third_range"];
const FIELD_FIGURES = ["players_left", "total_chips", "other_stacks", "bounty_pool"];

export const stackList = gridEditor({
  columns: [
    { name: "name", kind: "text" },
    { name: "chips", kind: "number" },
    { name: "bounty", kind: "number", more: true },
  ],
  main: "chips",
  movable: true,
  asLine: ({ name, chips = "", bounty }) =>
    [name && `${name}: `, chips, bounty && `, bounty ${bounty}`].filter(Boolean).join(""),
  async read(stacks, view) {
    const { view: said, sources } = await view.call("icm.read", { stacks });
    // A solver's file is a whole spot, which may have its prizes too.
    if (sources.stacks?.format && !said.is_hand) said.prizes = await prizesIn(stacks, view);
    const row = (/** @type {string[]} */ [, , name, chips, bounty]) => ({
      name,
      chips: asTyped(chips),
      bounty: asTyped(bounty),
    });
    return { rows: said.rows.map(row), said };
  },
  landed,
});

/** @type {(said: ViewData) => Values[]} */
export const tiersIn = ({ rows }) =>
  rows.map((/** @type {string[]} */ [places, prize]) => ({ places, prize: asTyped(prize) }));

/** @type {(payouts: unknown, view: View) => Promise<Values>} */
async function prizesIn(payouts, view) {
  try {
    const said = (await view.call("icm.read", { payouts })).view;
    return { ...view.blank("prizes"), ...said.carry, payouts: tiersIn(said) };
  } catch (error) {
    if (error instanceof InputError && !error.choices.length) return {};
    throw error;
  }
}

/** @param {Values} values */
export const playersIn = ({ stacks }) => stackList.filled(rowsIn(stacks));

/** A player's row in a request, from 1; undefined if they are not listed. @type {(players: Values[], id: unknown) => number | undefined} */
export const rowOf = (players, id) => players.findIndex((row) => row.id === id) + 1 || undefined;

/** The rows of those who are listed. @type {(players: Values[], ids: unknown) => number[]} */
export const rowsOf = (players, ids) => rowsIn(ids).flatMap((id) => rowOf(players, id) ?? []);

/** @type {(ids: string[]) => Step[]} */
export const allIns = (ids) => ids.map((player) => ({ player, move: "all_in" }));

/** Those of the values that name players, with other ids. @type {(values: Values, idOf: (id: string) => string) => Values} */
export function renamed(values, idOf) {
  /** @type {(name: string, value: any) => unknown} */
  const mapped = (name, value) => {
    if (ONE_PLAYER.includes(name) && value !== BEFORE_BIG_BLIND) return idOf(value);
    if (typeof value === "string") return undefined;
    if (SEVERAL_PLAYERS.includes(name)) return value.map(idOf);
    if (AMOUNTS.includes(name)) {
      return Object.fromEntries(Object.entries(value).map(([id, amount]) => [idOf(id), amount]));
    }
    const step = (/** @type {Step} */ it) => ({ ...it, player: idOf(it.player) });
    const lock = (/** @type {Lock} */ it) => ({ ...it, line: it.line.map(step) });
    if (name === "line") return value.map(step);
    return name === "locked" ? value.map(lock) : undefined;
  };
  const entries = Object.entries(values).map(([name, it]) => [
    name,
    it ? mapped(name, it) : undefined,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Python, and earlier releases, name a pasted player by a key: their name, or else their row.
 * @type {(keys: string[][], ids: string[]) => (key: string) => string}
 */
export function byKey(keys, ids) {
  const entries = [1, 0].flatMap((part) =>
    keys.map((it, i) => /** @type {const} */ ([it[part], ids[i]])),
  );
  const found = new Map(entries);
  return (key) => found.get(key) ?? (key && `gone ${key}`);
}

/**
 * What else a paste changes. A hand replaces the whole table. A list keeps the blinds, but not the
 * last hand's pot, nor what an earlier paste said of the field.
 * @type {(rows: Values[], said: ViewData, unread: Unread, view: View) => Values}
 */
function landed(rows, said, unread, view) {
  const before = typed("tournament");
  const ids = rows.map((row, i) => (unread.released ? said.rows[i][1] : row.id));
  const idOf = byKey(said.rows, ids);
  const carry = { ...said.carry, ...renamed(said.carry, idOf) };
  const pasted = { said: carry, cautions: said.cautions };
  if (unread.released) {
    // What the release took from the text for each answer.
    const unsaid = Object.entries(carry).filter(
      ([name]) =>
        isEmpty(before[name]) &&
        (!before.villain || [...FIELD_FIGURES, "sitting_out"].includes(name)),
    );
    const stacks = rows.map((row, i) => ({ ...row, id: ids[i] }));
    const line = before.line || carry.line || "";
    const held = { ...Object.fromEntries(unsaid), line, ...renamed(before, idOf), stacks, pasted };
    return { ...held, ...knockoutAsBounty({ ...held, bounty: unread.bounty }) };
  }
  if (said.is_hand || said.prizes)
    return { ...view.blank("tournament"), line: "", ...carry, ...said.prizes, pasted };
  if (unread.typed) return carry;
  const stale = [
    ...FIELD_FIGURES.filter((name) => before[name] === before.pasted?.said?.[name]),
    ...ONE_HANDS_FIELDS,
    "sitting_out",
    "other_stacks",
  ].filter((name) => before[name]);
  // The example's choices are of the example's players.
  const strangers = ["hero", "villain", "big_blind_player"].filter((name) => !(name in before));
  const emptied = [...stale, ...strangers, "line", "moves_made"].map((name) => [name, ""]);
  return { ...Object.fromEntries(emptied), ...carry, pasted };
}

/** Releases had a field for the all-in player's bounty alone. @type {(values: Values) => Values} */
export function knockoutAsBounty({ stacks, villain = "1", bounty }) {
  if (isEmpty(bounty)) return {};
  const rows = rowsIn(stacks).map((row) => ({ ...row, bounty: row.id === villain ? bounty : "0" }));
  return { stacks: rows, no_bounties: "" };
}

/** Without the characters that could turn the figures beside it round. @type {(name: string | undefined, index: number, t: Translate) => string} */
export function shownName(name, index, t) {
  return name?.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim() || t("player", { row: index + 1 });
}
