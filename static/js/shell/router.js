/**
 * Shows the page that the address names.
 *
 * The store holds the figures, and the address only names a panel, so a bookmark opens the user's
 * own. An address with figures is a link. Its history entry is marked in `history.state`, and opens
 * again with the figures as they were edited.
 */
import { notice } from "../answer/blocks.js";
import { byId, fill } from "../dom.js";
import * as device from "../store/device.js";
import { same } from "../store/ids.js";
import { figuresIn, linkTo, readLink, writeLink } from "../store/link.js";
import * as records from "../store/records.js";
import { works } from "../store/storage.js";
import { t, translator } from "../text/i18n.js";
import { about } from "./about.js";
import { calculators, findPanel, recordsOf, upgrade } from "./catalogue.js";
import { dataPage } from "./data-page.js";
import { PanelView } from "./panel.js";
import { drawNavigation } from "./shell.js";
import { welcome } from "./welcome.js";

/** @import { Link } from "../store/link.js" */
/** @import { PlacedPanel } from "../types.js" */

// Safari allows a hundred changes of address in ten seconds.
const ADDRESS_PAUSE_MS = 150;
const PASTED_LINK = /^\s*\S*?(#\/\w+\/\w+\?v=\d\S*)\s*$/;

const PAGES = new Map([
  ["about", about],
  ["data", dataPage],
]);
/** The tab last open in each calculator. */
const lastOpen = new Map(calculators.map(({ id, panels }) => [id, panels[0]]));

/** @type {PanelView | null} */
let current = null;
let addressTimer = 0;
let shownAddress = "";

export function startRouter() {
  addEventListener("hashchange", route);
  addEventListener("paste", openPastedLink, { capture: true });
  device.events.addEventListener("elsewhere", () => current?.follow());
  if (!works()) recoverFromAddress();
  route();
}

/** Draws the page again, as after a change of language. */
export function redraw() {
  if (current) showPanel(current.panel).job.start();
  else route();
}

function route() {
  clearTimeout(addressTimer);
  shownAddress = location.hash;
  const link = readLink(shownAddress);
  const page = PAGES.get(link.id);
  if (page) {
    current?.close();
    current = null;
    drawNavigation(null);
    document.title = `${t(`${link.id}.title`)} · Oddsmith`;
    fill(byId("view"), page());
    scrollTo(0, 0);
    return;
  }
  const named = findPanel(link.id);
  const panel = named ?? lastOpen.get(link.id) ?? calculators[0].panels[0];
  const lost = link.id && !named && !lastOpen.has(link.id);
  const problem = lost ? "unknown" : takeFigures(link, panel);
  const view = showPanel(panel);
  if (problem) byId("view").prepend(notice("warning", t(`link.${problem}`)));
  // A link that could not be opened gets no answer, and stays in the address bar.
  if (problem === "unknown" || problem === "damaged") view.area.idle("link.not_answered");
  else {
    saveAddress();
    view.job.start();
  }
}

/**
 * Settles whose figures the panel shows.
 * @param {Link} link
 * @param {PlacedPanel} panel
 * @returns {"unknown" | "damaged" | "without_file" | null}
 */
function takeFigures(link, panel) {
  const { written, borrowed } = history.state ?? {};
  if (written && !borrowed) records.borrow(null);
  if (link.state === "bare" || (written && (!borrowed || records.resume(borrowed)))) return null;
  if (link.state !== "whole") return link.state;
  try {
    const { records: figures, incomplete } = figuresIn(link, panel, upgrade);
    records.borrow(null);
    const differs = panel.fields.some(
      (field) => !same(records.shown(field, figures[field.record]), records.shown(field)),
    );
    if (differs || incomplete) records.borrow(figures);
    return incomplete ? "without_file" : null;
  } catch {
    return "damaged";
  }
}

/** Where nothing can be stored, the address alone carries the open panel through a reload. */
function recoverFromAddress() {
  const link = readLink(location.hash);
  const panel = findPanel(link.id);
  if (panel && link.state === "whole" && history.state?.written && !history.state.borrowed) {
    records.edit(figuresIn(link, panel, upgrade).records);
  }
}

/** A link copied from the single file has no address to open, so it is pasted into the page. @param {ClipboardEvent} event */
function openPastedLink(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const fragment = text.includes("?v=") && PASTED_LINK.exec(text)?.[1];
  if (!fragment) return;
  event.preventDefault();
  event.stopPropagation();
  history.pushState(null, "", fragment);
  route();
}

/** @param {PlacedPanel} panel */
function showPanel(panel) {
  const focusedNav = document.activeElement?.closest("nav");
  if (current?.panel !== panel) scrollTo(0, 0);
  current?.close();
  current = new PanelView(panel, {
    changed() {
      clearTimeout(addressTimer);
      addressTimer = window.setTimeout(saveAddress, ADDRESS_PAUSE_MS);
      // A change of whose figures these are is marked at once.
      if (history.state?.borrowed !== records.borrowedId()) saveAddress();
    },
    go(id) {
      saveAddress();
      location.hash = linkTo(id);
    },
  });
  lastOpen.set(panel.id.split(".")[0], panel);
  drawNavigation(panel);
  document.title = `${translator(panel.id)("title")} · Oddsmith`;
  fill(byId("view"), welcome(panel), current.element);
  [...(focusedNav?.getElementsByTagName("a") ?? [])].find((link) => link.ariaCurrent)?.focus();
  return current;
}

function saveAddress() {
  clearTimeout(addressTimer);
  // The address changes a moment before `hashchange` says so, and must not be written over.
  if (!current || location.hash !== shownAddress) return;
  const { panel } = current;
  const held = recordsOf(panel).some(records.isBorrowed) || !works();
  const state = { written: true, borrowed: records.borrowedId() };
  history.replaceState(state, "", held ? writeLink(panel) : linkTo(panel.id));
  shownAddress = location.hash;
}
