/** The prizes of a review: a saved structure or a paste, for all tournaments or for each. */
import { fill, h } from "../../dom.js";
import { AS_TYPED } from "../../form/controls.js";
import { fileBox } from "../../form/file-box.js";
import { gridEditor } from "../../form/grid-editor.js";
import { rowsIn, unreadIn } from "../../form/rows.js";
import { savedSets } from "../../store/saved.js";
import { payoutLines } from "../tournament/fields.js";

/** @import { MakeControl, Reply, Translate, Values } from "../../types.js" */

const FIGURES = ["total_chips", "prize_pool", "bounty_paid"];

export const tournamentList = gridEditor({
  columns: [
    { name: "id", kind: "text" },
    { name: "payouts", kind: "lines" },
    { name: "total_chips", kind: "number" },
    { name: "prize_pool", kind: "number" },
    { name: "bounty_paid", kind: "percent" },
  ],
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

/** @type {((tournaments: Reply[]) => void) | undefined} */
let listInForm;

/** A long review names its tournaments first, so that their prizes can be given at once. @param {Reply[]} tournaments */
export function showTournaments(tournaments) {
  listInForm?.(tournaments);
}

/** A card for each tournament in the files, and for any other that was given prizes. @type {MakeControl} */
export const tournamentCards = (_field, { t }, edit) => {
  const element = h("div", { class: "review-tournaments" });
  /** @type {Map<string, {element: HTMLDetailsElement, state: HTMLElement, boxes: (HTMLInputElement | HTMLTextAreaElement)[]}>} */
  const cards = new Map();
  /** @type {Reply[]} */
  let found = [];

  const typed = () =>
    [...cards]
      .filter(([, { boxes }]) => boxes.some(({ value }) => value))
      .map(([id, { boxes }]) => ({
        id,
        ...Object.fromEntries(boxes.map(({ dataset, value }) => [dataset.column, value])),
      }));
  const store = () => edit(typed());

  /** @type {(id: string, values: Values) => void} */
  function write(id, values) {
    for (const box of cardFor(id).boxes) box.value = values[`${box.dataset.column}`] ?? box.value;
  }

  /** @param {string} id */
  function cardFor(id) {
    const known = cards.get(id);
    if (known) return known;
    const shared = { ...AS_TYPED, oninput: store };
    const boxes = [
      h("textarea", { "data-column": "payouts", rows: 4, ...shared }),
      ...FIGURES.map((name) =>
        h("input", { "data-column": name, type: "text", inputmode: "decimal", ...shared }),
      ),
    ];
    const saved = savedStructures(t, (values) => {
      write(id, values);
      edit(typed(), true);
    });
    const state = h("small");
    const labelled = boxes.map((box) => h("label", {}, t(`card.${box.dataset.column}`), box));
    const title = h("summary", {}, id ? t("tournament", { id }) : t("without_id"), state);
    const body = h("div", {}, saved, labelled);
    const card = {
      element: h("details", { class: "fold", "data-id": id }, title, body),
      state,
      boxes,
    };
    cards.set(id, card);
    return card;
  }

  function draw() {
    const ids = new Set([...found, ...typed()].map(({ id }) => id));
    for (const id of cards.keys()) if (!ids.has(id)) cards.delete(id);
    const shown = [...ids].map((id) => {
      const it = found.find((tournament) => tournament.id === id);
      const { state, element } = cardFor(id);
      const judged = it && t(it.field === "unknown" ? "prizes.unused" : `prizes.${it.prizes}`);
      fill(state, it && t("state", { room: it.room, time: it.time.slice(0, 16), count: it.hands }));
      state.append(h("span", {}, judged));
      return element;
    });
    // Moving a card would drop the focus.
    const same = shown.length === element.children.length && shown.every((it) => it.parentNode);
    if (!shown.length) fill(element, h("p", { class: "hint" }, t("no_tournaments")));
    else if (!same) fill(element, shown);
  }

  listInForm = (tournaments) => {
    if (found === tournaments) return;
    found = tournaments;
    draw();
  };
  return {
    element,
    group: true,
    show(value) {
      for (const { boxes } of cards.values()) for (const box of boxes) box.value = "";
      for (const row of rowsIn(value)) write(row.id, row);
      draw();
    },
    answered: (reply) => reply && listInForm?.(reply.tournaments),
    refused({ row }) {
      const id = row ? typed()[row - 1]?.id : undefined;
      if (id !== undefined) cardFor(id).element.open = true;
    },
  };
};
tournamentCards.upgrade = tournamentList.upgrade;
