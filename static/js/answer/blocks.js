/** The pieces that an answer is made of, besides charts and tables. */
import { h } from "../dom.js";

/** @import { Child } from "../types.js" */

/** The answer as a sentence: `headline(t.parts("answer", { risk: big("4.6%") }))`. @param {Child[]} parts */
export function headline(parts) {
  return h("p", { class: "headline" }, parts);
}

/**
 * The number in a headline.
 * @param {string} text
 * @param {"good" | "bad" | "warning" | "neutral"} [tone] For a verdict; else the accent colour.
 */
export function big(text, tone) {
  return h("strong", { class: `big ${tone ?? ""}` }, text);
}

/** A sentence that explains the answer. @param {...(Child | Child[])} parts */
export function remark(...parts) {
  return h("p", { class: "remark" }, ...parts);
}

/**
 * A few further figures, side by side.
 * @param {({label: string, value: string, note?: string | false} | false | null | undefined)[]} items
 */
export function figures(items) {
  return h(
    "dl",
    { class: "figures" },
    items.map(
      (item) =>
        item &&
        h(
          "div",
          {},
          h("dt", {}, item.label),
          h("dd", {}, item.value, item.note && h("small", {}, item.note)),
        ),
    ),
  );
}

/**
 * @param {"info" | "good" | "warning" | "bad"} tone
 * @param {...(Child | Child[])} content
 */
export function notice(tone, ...content) {
  return h("div", { class: `notice ${tone}` }, ...content);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function section(title, ...content) {
  return h("div", { class: "section" }, h("h2", {}, title), ...content);
}

/**
 * Folded away. A function is called only when the fold first opens.
 * @param {string} title
 * @param {Child | Child[] | (() => Child | Child[])} content
 */
export function fold(title, content) {
  const summary = h("summary", {}, title);
  const element = h("details", { class: "fold" }, summary);
  const draw = () => {
    if (element.lastChild !== summary) return;
    element.append(h("div", {}, typeof content === "function" ? content() : content));
  };
  // `toggle` comes a moment after the fold has opened empty; a click comes before.
  summary.addEventListener("click", draw);
  element.addEventListener("toggle", draw);
  if (typeof content !== "function") draw();
  return element;
}

/** A row of buttons. @param {...Child} buttons */
export function actions(...buttons) {
  return h("div", { class: "actions" }, buttons);
}
