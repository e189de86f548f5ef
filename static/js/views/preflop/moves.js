/** A move's name, and the mark that stands for it in the grid and on the table. */
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { translator } from "../../text/i18n.js";

/**
 * @typedef {object} Move
 * @property {string} kind `fold`, `check`, `limp`, `call`, `raise` or `all_in`.
 * @property {number} [bet] The player's whole bet after it, in big blinds.
 */

const t = translator("pushfold");

/** Moves that never meet in one spot share a look. @type {Record<string, string>} */
const LOOKS = { check: "fold", limp: "call" };

/** @param {string} kind */
export const lookOf = (kind) => LOOKS[kind] ?? kind;

/** @param {Move} move */
export const moveLabel = ({ kind, bet }) =>
  t(`moves.${kind === "raise" && bet ? "raise_to" : kind}`, { bet: format.number(bet) });

/** The move's colour, with its shape inside. @param {string} kind */
const moveMark = (kind) =>
  h("span", { class: "move-mark", "data-look": lookOf(kind) }, shape(kind));

/** @param {string} kind */
export const shape = (kind) => h("i", { class: `shape ${lookOf(kind)}` });

/** A move by its mark and its name. @param {Move} move */
export const markedMove = (move) =>
  h("span", { class: "marked-move" }, moveMark(move.kind), moveLabel(move));
