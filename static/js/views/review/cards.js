/** Each tournament's card: its prizes, its field and its bounties. */
import { fill, h } from "../../dom.js";
import { AS_TYPED } from "../../form/controls.js";
import { fileBox } from "../../form/file-box.js";
import { gridEditor } from "../../form/grid-editor.js";
import { rowsIn, unreadIn } from "../../form/rows.js";
import { savedSets } from "../../store/saved.js";
import * as format from "../../text/format.js";
import { payoutLines } from "../tournament/fields.js";

/** @import { PushfoldReview } from "../../replies.js" */
/** @import { MakeControl, Translate, Values, View, ViewData } from "../../types.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

const FIGURES = /** @type {const} */ ([
  { name: "prize_pool", kind: "number" },
  { name: "entrants", kind: "whole" },
  { name: "place", kind: "whole" },
  { name: "total_chips", kind: "number" },
  { name: "players_left", kind: "whole" },
  { name: "starting_bounty", kind: "number" },
  { name: "bounty_pool", kind: "number" },
  { name: "bounty_paid", kind: "percent" },
]);

export const cardList = gridEditor({
  columns: [{ name: "id", kind: "text" }, { name: "payouts", kind: "lines" }, ...FIGURES],
});

/** Nothing while no structure is saved. @type {(t: Translate, use: (values: Values) => void) => HTMLElement | false} */
function savedStructures(t, use) {
  const saved = savedSets("structure");
  const names = Object.keys(saved).sort((a, b) => a.localeCompare(b));
  const onchange = () => {
    const { payouts = "", prize_pool = "", bounty_paid = "" } = saved[select.value];
    select.value = "";
    use({ payouts: unreadIn(payouts)?.text ?? payoutLines(payouts), prize_pool, bounty_paid });
  };
  const select = h(
    "select",
    { "aria-label": t("use_saved"), "data-saved-structures": true, onchange },
    h("option", { value: "" }, t("use_saved")),
    names.map((name) => h("option", { value: name }, name)),
  );
  return names.length > 0 && select;
}

/** @type {MakeControl} */
export const sharedPayouts = (field, view, edit) => {
  const box = fileBox(field, view, edit);
  const saved = savedStructures(view.t, view.set);
  return { ...box, element: h("div", { class: "review-payouts" }, box.element, saved) };
};

/** @type {(tournament: ViewData, t: Translate) => string} */
export const nameOf = ({ name, id }, t) => name || (id ? t("tournament", { id }) : t("without_id"));

/** How it is judged, in a few words. @type {(tournament: ViewData, t: Translate) => string} */
export function basisOf({ prizes, field, bounties, paid, satellite }, t) {
  const source = field === "unknown" ? "unused" : prizes === "none" && satellite ? "seats" : prizes;
  return [t(`prizes.${source}`, { count: paid }), bounties && t(`bounties.${bounties}`)]
    .filter(Boolean)
    .join(" ");
}

/** @type {WeakMap<View, (tournaments: ViewData[]) => void>} */
const listeners = new WeakMap();

/** A review names its tournaments first, so that their figures can be given at once. @type {(view: View, tournaments: ViewData[]) => void} */
export const showCards = (view, tournaments) => listeners.get(view)?.(tournaments);

/** @type {MakeControl} */
export const cards = (field, view, edit) => {
  const { t } = view;
  const element = h("div", { class: "review-tournaments" });
  /** @type {Map<string, {element: HTMLDetailsElement, title: HTMLElement, boxes: Box[]}>} */
  const made = new Map();
  /** @type {ViewData[]} */
  let found = [];
  const typed = () => rowsIn(view.values[field.name]);

  /** @type {(id: string, cells: Values, undoable?: boolean) => void} */
  function change(id, cells, undoable) {
    const row = { ...typed().find((it) => it.id === id), ...cells, id };
    const holds = Object.entries(row).some(([name, text]) => name !== "id" && text);
    edit([...typed().filter((it) => it.id !== id), ...(holds ? [row] : [])], undoable);
  }

  /** @param {string} id */
  function showFigures(id) {
    const [row, stated] = [typed(), found].map((list) => list.find((it) => it.id === id));
    for (const box of made.get(id)?.boxes ?? []) {
      const name = `${box.dataset.column}`;
      if (box.value !== (row?.[name] ?? "")) box.value = row?.[name] ?? "";
      const figure = name === "payouts" ? null : stated?.[name];
      box.placeholder = figure ? format.number(figure) : "";
      if (name === "payouts") box.placeholder = payoutLines(stated?.payouts).replaceAll("\n", "; ");
    }
  }

  /** Built when first opened, since a year's files have hundreds. @type {(id: string, boxes: Box[]) => HTMLElement} */
  function body(id, boxes) {
    /** @param {string} name */
    const of = (name) => ({
      ...AS_TYPED,
      "data-column": name,
      oninput: (/** @type {{target: Box}} */ { target }) => change(id, { [name]: target.value }),
    });
    boxes.push(
      h("textarea", { rows: 4, ...of("payouts") }),
      ...FIGURES.map(({ name }) => h("input", { type: "text", inputmode: "decimal", ...of(name) })),
    );
    showFigures(id);
    const saved = savedStructures(t, (values) => {
      change(id, values, true);
      showFigures(id);
    });
    const labelled = boxes.map((box) => h("label", {}, t(`card.${box.dataset.column}`), box));
    return h("div", {}, saved, labelled);
  }

  /** @param {string} id */
  function cardFor(id) {
    const known = made.get(id);
    if (known) return known;
    const title = h("summary");
    const details = h("details", { class: "fold", "data-id": id }, title);
    const card = { element: details, title, boxes: [] };
    details.addEventListener("toggle", () => details.append(body(id, card.boxes)), { once: true });
    made.set(id, card);
    return card;
  }

  /** @param {string[]} [atFault] Cards to show, though their hands are not in the files. */
  function draw(atFault = []) {
    const ids = new Set([...found.map(({ id }) => id), ...atFault]);
    for (const id of made.keys()) if (!ids.has(id)) made.delete(id);
    const shown = [...ids].map((id) => {
      const it = found.find((tournament) => tournament.id === id);
      const { title, element } = cardFor(id);
      const state =
        it && t("state", { room: it.room, time: it.time.slice(0, 16), count: it.hands });
      const basis =
        it && h("span", { class: it.bounties === "needed" && "needed" }, basisOf(it, t));
      fill(
        title,
        nameOf(it ?? { id }, t),
        h("small", {}, it?.name && id && `#${id} · `, state, basis),
      );
      showFigures(id);
      return element;
    });
    // Moving a card would drop the focus.
    const same = shown.length === element.children.length && shown.every((it) => it.parentNode);
    if (!shown.length) fill(element, h("p", { class: "hint" }, t("no_tournaments")));
    else if (!same) fill(element, shown);
  }

  /** @param {ViewData[]} tournaments */
  function list(tournaments) {
    if (found === tournaments) return;
    found = tournaments;
    draw();
  }

  listeners.set(view, list);
  return {
    element,
    group: true,
    show: () => draw(),
    answered: (/** @type {PushfoldReview | null} */ reply) => reply && list(reply.view.tournaments),
    refused({ row }) {
      const id = row ? typed()[row - 1]?.id : found.find((it) => it.bounties === "needed")?.id;
      if (id === undefined) return;
      draw([id]);
      cardFor(id).element.open = true;
    },
  };
};
cards.upgrade = cardList.upgrade;
