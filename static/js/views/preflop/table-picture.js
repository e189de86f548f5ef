/** A table as seats round the felt, with what each has done so far. Amounts are in big blinds. */
import { h } from "../../dom.js";
import * as format from "../../text/format.js";
import { translator } from "../../text/i18n.js";
import { shownName } from "../tournament/players.js";
import { lookOf, moveLabel, shape } from "./moves.js";

/** @import { ViewData } from "../../types.js" */

const t = translator("pushfold");
/** Seats down each side, by the size of the table. One is at the foot, and the rest at the head. */
const AT_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3];
/** @type {Record<string, string>} */
const SUITS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };

/**
 * @param {ViewData} picture Of views/table_picture.py.
 * @param {object} options
 * @param {number} [options.step] How many of its moves have been made.
 * @param {number | null} options.hero The seat at the foot, which is marked as the user's.
 * @param {number | null} [options.acting] Else whoever makes the next move, or hero after the last.
 * @param {string} [options.cards] Hero's: `Ac9h`, or `A9o`.
 * @param {(seat: number) => void} [options.onSeat] Makes the seats buttons.
 */
export function tablePicture({ seats, moves }, options) {
  const { step = moves.length, hero, cards, onSeat } = options;
  const { acting = moves[step]?.seat ?? hero } = options;
  /** @type {ViewData[]} */
  const made = moves.slice(0, step);

  /** @param {number} seat */
  function place(seat) {
    const now = { ...seats[seat], ...made.findLast((move) => move.seat === seat) };
    const name = shownName(now.name, seat, t);
    const did = seat === acting ? t("table.to_act") : now.kind && moveLabel({ kind: now.kind });
    const card = h(
      onSeat ? "button" : "div",
      {
        class: ["seat", now.kind === "fold" && "folded"].filter(Boolean).join(" "),
        title: name,
        "aria-current": seat === acting && "true",
        ...(onSeat && { type: "button", "data-key": `seat ${seat}`, onclick: () => onSeat(seat) }),
      },
      h("span", { class: "chips" }, h("b", {}, now.position), ` ${stack(now.behind)} `),
      h("span", { class: "name" }, seat === hero ? `${t("table.you")} · ${name} ` : `${name} `),
      did && h("span", { class: "did" }, did),
    );
    const look = now.kind && lookOf(now.kind);
    const bet =
      now.bet > 0 &&
      h(
        "span",
        { class: "bet", "data-look": look },
        look && look !== "fold" && shape(now.kind),
        format.number(now.bet),
      );
    return h("div", { class: "place" }, card, bet, seat === hero && cards && holeCards(cards));
  }

  const count = seats.length;
  const places = Array.from({ length: count }, (_, i) => place(((hero ?? count - 1) + i) % count));
  const side = AT_EACH_SIDE[count];
  const pot = format.number((made.at(-1) ?? seats[0]).pot);
  return h(
    "div",
    { class: "poker-table", role: "group", "aria-label": t("table.title") },
    h("div", { class: "foot" }, places[0]),
    h("div", { class: "left" }, places.slice(1, 1 + side)),
    h("div", { class: "head" }, places.slice(1 + side, count - side)),
    h("div", { class: "right" }, places.slice(count - side)),
    h("p", { class: "pot" }, t("table.pot"), " ", h("b", {}, pot)),
  );
}

/** Short enough for a seat. @param {number} chips */
const stack = (chips) =>
  chips >= 1 && chips < 10 && chips % 1 ? format.fixed(chips, 1) : format.number(chips);

/** @param {string} cards */
function holeCards(cards) {
  const each = (cards.match(/^(.[shdc])(.[shdc])$/)?.slice(1) ?? [cards]).map((card, _, all) =>
    all.length > 1
      ? h("span", { class: /[hd]/.test(card) && "red" }, card[0], SUITS[card[1]])
      : h("span", {}, card),
  );
  return h("span", { class: "held" }, each);
}
