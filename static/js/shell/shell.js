/** What surrounds a panel: navigation, the language and theme switches, and the footer. */
import { button, byId, fill, h } from "../dom.js";
import { events, status } from "../engine/client.js";
import { linkTo } from "../store/link.js";
import { t, translator } from "../text/i18n.js";
import { language, setLanguage } from "../text/language.js";
import { calculators } from "./catalogue.js";
import { drawStorageTrouble } from "./storage-trouble.js";
import { isDark, toggleTheme } from "./theme.js";

/** @import { PlacedPanel } from "../types.js" */

/** Chooses among the panels that share a tab. It stands at the top of the open one's form. */
export const panelSwitch = h("nav", { class: "switch" });

/** @param {() => void} redraw Draws the open panel again. */
export function drawShell(redraw) {
  document.documentElement.lang = language;
  const other = language === "ru" ? "en" : "ru";
  const languageSwitch = button(
    t("other_language"),
    () => {
      setLanguage(other);
      drawShell(redraw);
      redraw();
      byId("language").focus();
    },
    "quiet",
  );
  Object.assign(languageSwitch, { id: "language", lang: other });
  const themeSwitch = h("button", {
    type: "button",
    id: "theme",
    class: "quiet",
    title: t("dark_theme"),
    "aria-label": t("dark_theme"),
    "aria-pressed": String(isDark()),
    onclick() {
      toggleTheme();
      themeSwitch.setAttribute("aria-pressed", String(isDark()));
    },
  });
  fill(byId("settings"), languageSwitch, themeSwitch);
  fill(
    byId("footer"),
    h("span", { id: "engine-status", role: "status" }),
    h("span", { id: "offline-status", role: "status" }),
    h("a", { href: linkTo("data") }, t("data.title")),
    h("a", { href: linkTo("about") }, t("about.title")),
  );
  showStatus();
  drawStorageTrouble();
  dispatchEvent(new Event("shelldrawn"));
}

/** @param {PlacedPanel | null} open */
export function drawNavigation(open) {
  const calculator = calculators.find(({ panels }) => open && panels.includes(open));
  const panels = calculator?.panels ?? [];
  const tab = panels.find(({ id }) => id === (open?.under ?? open?.id));
  const tabs = panels.filter(({ under }) => !under);
  const sharing = panels.filter(({ id, under }) => (under ?? id) === tab?.id);
  links(byId("calculators"), t("calculators"), ["name"], calculators, calculator);
  links(byId("tabs"), t("questions"), ["shared_tab", "tab"], tabs, tab);
  links(panelSwitch, t("within_tab"), ["tab"], sharing, open);
  byId("tabs").hidden = tabs.length < 2;
  panelSwitch.hidden = sharing.length < 2;
}

/**
 * @param {HTMLElement} nav
 * @param {string} label
 * @param {string[]} keys The first of these texts that an entry has names it.
 * @param {{id: string}[]} entries
 * @param {{id: string} | null | undefined} current
 */
function links(nav, label, keys, entries, current) {
  const anchors = entries.map(({ id }) => {
    const own = translator(id);
    const name = own(keys.find(own.has) ?? keys[0]);
    return h("a", { href: linkTo(id), "aria-current": id === current?.id && "page" }, name);
  });
  nav.setAttribute("aria-label", label);
  fill(nav, anchors);
}

function showStatus() {
  const element = document.getElementById("engine-status");
  element?.replaceChildren(t(`engine.${status.state}`));
  element?.setAttribute("data-state", status.state);
}

events.addEventListener("change", showStatus);
