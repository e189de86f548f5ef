/** Every push, and every call of it, as a table whose cells choose the spot. */
import { remark, section } from "../../answer/blocks.js";
import { table } from "../../answer/table.js";
import { h } from "../../dom.js";
import * as format from "../../text/format.js";

/** @import { Child, Reply, View } from "../../types.js" */
/** @import { Seat } from "./seats.js" */

/** @type {(reply: Reply, seats: Seat[], current: number, view: View) => Child} */
export function everyRange(reply, seats, current, view) {
  const { t } = view;
  const free = seats.filter(({ forced }) => !forced);
  /** @type {(seat: Seat, pusher?: Seat) => number} */
  const indexOf = (seat, pusher) =>
    reply.spots.findIndex((/** @type {Reply} */ { player, after }) => {
      const chose = free.filter((other) => after.includes(other.player));
      return player === seat.player && chose.length <= 1 && chose[0] === pusher;
    });
  const pushers = free.filter((seat) => indexOf(seat) >= 0);
  if (!pushers.length) return null;

  /** @type {(label: string, spotOf: (pusher: Seat) => [Seat, Seat?]) => import("../../answer/table.js").Column} */
  const column = (label, spotOf) => ({
    label,
    values: pushers.map((pusher) => reply.spots[indexOf(...spotOf(pusher))]?.share ?? null),
    format: (share, row) => (share === null ? "" : cell(share, ...spotOf(pushers[row]))),
  });

  /** @type {(share: number, seat: Seat, pusher?: Seat) => HTMLElement} */
  function cell(share, seat, pusher) {
    const index = indexOf(seat, pusher);
    const text = format.percent(share, share < 0.1 ? 1 : 0);
    const fills = { name: seat.name, pusher: pusher?.name ?? "", share: text };
    const onclick = () => {
      view.type({ hero: seat.id, all_in: pusher ? [pusher.id] : [] });
      /** @type {HTMLElement | null} */ (document.querySelector(".spot[aria-current]"))?.focus();
    };
    const attributes = {
      type: "button",
      class: "spot",
      "aria-label": t(pusher ? "overview.calls" : "overview.pushes", fills),
      "aria-current": index === current && "true",
      onclick,
    };
    return h("button", attributes, text, reply.view.spots[index].locked && "*");
  }

  return section(
    t("overview.title"),
    remark(
      t("overview.legend"),
      reply.view.locks > 0 && ` ${t("overview.locked")}`,
      h("span", { class: "on-screen" }, ` ${t("overview.choose")}`),
    ),
    table({
      title: t("overview.title"),
      untitled: true,
      name: "pushfold-ranges",
      columns: [
        { label: t("overview.first_in"), values: pushers.map((it) => `${it.position} ${it.name}`) },
        column(t("words.push"), (pusher) => [pusher]),
        ...free.slice(1).map((caller) => column(caller.position, (pusher) => [caller, pusher])),
      ],
    }),
  );
}
