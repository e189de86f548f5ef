/** Every tap draws the answer anew. This keeps its focus, its open folds and its place on the screen. */
import { fold } from "../../answer/blocks.js";

/** @import { Child } from "../../types.js" */

/** The selector of what last had the focus. */
let focused = "";
/** @type {Set<string>} */
const opened = new Set();

/** For the part of an answer that is about to replace its like. @param {HTMLElement} element */
export function steady(element) {
  element.addEventListener("focusin", ({ target }) => {
    const { key, hand } = /** @type {HTMLElement} */ (target).dataset;
    focused = key ? `[data-key="${key}"]` : hand ? `[data-hand="${hand}"]` : "";
  });
  if (!focused || !document.activeElement?.closest(".result")) return element;
  const top = document.querySelector(".walker")?.getBoundingClientRect().top;
  queueMicrotask(() => {
    const now = element.querySelector(".walker")?.getBoundingClientRect().top;
    if (top !== undefined && now !== undefined) scrollBy(0, now - top);
    const next = [`${focused}:not(:disabled)`, ".move-table button", ".walker > button"]
      .map((selector) => element.querySelector(selector))
      .find(Boolean);
    /** @type {HTMLElement | undefined} */ (next)?.focus({ preventScroll: true });
  });
  return element;
}

/** @type {(key: string, title: string, content: () => Child | Child[]) => HTMLElement} */
export function steadyFold(key, title, content) {
  const element = fold(title, opened.has(key) ? content() : content);
  element.open = opened.has(key);
  element.querySelector("summary")?.setAttribute("data-key", key);
  element.addEventListener("toggle", () => (element.open ? opened.add(key) : opened.delete(key)));
  return element;
}
