/** The players of a reply. */
import { remark } from "../../answer/blocks.js";
import * as format from "../../text/format.js";
import { playersIn, shownName } from "../tournament/players.js";
import { fieldRemark } from "../tournament/wording.js";
import { locksIn } from "./locks.js";

/** @import { Result } from "../../replies.js" */
/** @import { Translate, View } from "../../types.js" */

/**
 * @typedef {object} Seat
 * @property {number} player Its row, from 1.
 * @property {string} id
 * @property {string} name
 * @property {string} position
 * @property {number} big_blinds
 * @property {boolean} forced All-in from a blind or an ante.
 */

/** In order of action. @type {(reply: Result, view: View) => Seat[]} */
export function seatsOf(reply, { t, values }) {
  const players = playersIn(values);
  return reply.view.seats.map((/** @type {Seat} */ seat) => {
    const { id, name } = players[seat.player - 1];
    return { ...seat, id, name: shownName(name, seat.player - 1, t) };
  });
}

/** @type {(seat: Seat, t: Translate) => string} */
export const described = ({ name, position, big_blinds }, t) =>
  t("seat", { name, position, depth: format.number(big_blinds) });

/** What the ranges were solved for. @type {(reply: Result, view: View) => HTMLElement} */
export function gameRemark(reply, view) {
  const { t, values } = view;
  const { icm, locks, future_hands: hands, listed, players } = reply.view;
  const idle = locksIn(values.locked).length - locks;
  const game = icm ? fieldRemark(reply, view) : remark(t("in_chips"));
  const further = [
    hands && t(listed < players ? "with_future_of_table" : "with_future", { count: hands }),
    locks && t("with_locks", { count: locks }),
    idle && t("idle_locks", { count: idle }),
  ];
  game.append(...further.filter(Boolean).map((text) => ` ${text}`));
  return game;
}
