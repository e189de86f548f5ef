/** The notices about what is kept: where, whether the device refused it, and what came back damaged. */
import { actions, notice } from "../answer/blocks.js";
import { button, byId, fill, h } from "../dom.js";
import { keepIn } from "../store/backup.js";
import { damaged, events, everything, put, shelf, unsaved } from "../store/device.js";
import { linkTo } from "../store/link.js";
import { isLoan } from "../store/records.js";
import { leftOnDevice, tabAlone } from "../store/storage.js";
import { t, translator } from "../text/i18n.js";
import { calculators } from "./catalogue.js";

const element = h("div", { id: "storage-trouble", role: "status" });
let dismissed = false;

export function drawStorageTrouble() {
  const backup = h("a", { href: linkTo("data") }, t("storage.backup"));
  const names = [...damaged].map(describe).join("; ");
  const dismiss = () => {
    for (const [name, ...parts] of [...damaged].map((place) => place.split("/"))) {
      put(name, { [parts.join("/")]: shelf(name)[parts.join("/")] });
    }
  };
  fill(
    element,
    whereKept(),
    unsaved() && notice("warning", t.parts("storage.unsaved", { backup })),
    damaged.size > 0 &&
      notice(
        "warning",
        h("p", {}, t("storage.damaged", { names })),
        actions(button(t("dismiss"), dismiss)),
      ),
  );
  if (!element.isConnected) byId("tabs").before(element);
}

/** From disk, once there is something to keep. */
function whereKept() {
  const left = leftOnDevice();
  const own = Object.keys(everything()).some((name) => !isLoan(name));
  if (!left && !(tabAlone && own && (!dismissed || unsaved()))) return null;
  const forTheTab = () => {
    dismissed = true;
    drawStorageTrouble();
  };
  return notice(
    "info",
    h("p", {}, t(left ? "storage.left_on_device" : "storage.tab_alone")),
    actions(moveButton(false), left ? moveButton(true) : button(t("dismiss"), forTheTab, "quiet")),
  );
}

/** @type {(alone: boolean, moved?: () => void) => HTMLElement} */
export function moveButton(alone, moved) {
  const element = button(t(alone ? "storage.keep_in_tab" : "storage.keep_on_device"), async () => {
    if (!(await keepIn(alone))) return element.replaceWith(h("p", {}, t("storage.no_room")));
    dismissed = true;
    drawStorageTrouble();
    moved?.();
  });
  return element;
}

/** A field's label, or a saved set's name. @param {string} place */
function describe(place) {
  const [record, name, ...member] = place.split("/");
  const panel = calculators
    .flatMap(({ panels }) => panels)
    .find(({ fields }) => fields.some((field) => field.record === record && field.name === name));
  const [texts, label] = [translator(panel?.id), `fields.${name}.label`];
  if (record.startsWith("undo:")) return t("undo");
  return texts.has(label) ? texts(label) : member.join("/") || name;
}

events.addEventListener("trouble", drawStorageTrouble);
events.addEventListener("written", () => element.hasChildNodes() || drawStorageTrouble());
