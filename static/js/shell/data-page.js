/** The page about what this device keeps: a backup, a restore, and forgetting everything. */
import { actions, notice, section } from "../answer/blocks.js";
import { downloadButton } from "../answer/export.js";
import { button, fill, h } from "../dom.js";
import { forgetEverything, readBackup, restore, writeBackup } from "../store/backup.js";
import { onDisk, tabAlone, works } from "../store/storage.js";
import { t } from "../text/i18n.js";
import { language } from "../text/language.js";
import { upgrade } from "./catalogue.js";
import { moveButton } from "./storage-trouble.js";

export function dataPage() {
  const paragraph = (/** @type {string} */ key) => h("p", {}, t(`data.${key}`));
  const persistence = paragraph(works() ? "not_persistent" : "blocked");
  navigator.storage?.persisted?.().then(
    (granted) => granted && fill(persistence, t("data.persistent")),
    () => {},
  );
  return h(
    "article",
    { class: "about" },
    h("h1", {}, t("data.title")),
    paragraph("what"),
    notice("warning", paragraph("may_vanish"), persistence),
    onDisk && whereControls(),
    section(t("data.backup"), paragraph("backup_why"), backupControls()),
    section(t("data.forget"), paragraph("forget_why"), forgetControls()),
  );
}

function whereControls() {
  const element = h("div");
  const draw = () => {
    const said = h("p", {}, t(tabAlone ? "storage.tab_alone" : "storage.on_device"));
    fill(element, section(t("data.where"), said, actions(moveButton(!tabAlone, draw))));
  };
  draw();
  return element;
}

function backupControls() {
  const outcome = h("div", { role: "status" });
  const picker = h("input", { type: "file", hidden: true, onchange: offerRestore });

  async function offerRestore() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const backup = readBackup(await file.text().catch(() => ""), upgrade);
    picker.value = "";
    if (typeof backup === "string") return fill(outcome, notice("bad", t(`data.${backup}`)));
    const made = new Date(backup.made).toLocaleString(language, {
      dateStyle: "long",
      timeStyle: "short",
    });
    confirmThen(outcome, t("data.restore_sure", { made }), t("data.restore_yes"), async () => {
      const kept = await restore(backup);
      return kept ? notice("good", t("data.restored")) : notice("bad", t("data.no_room"));
    });
  }

  const name = `oddsmith-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const download = downloadButton(t("data.download"), name, writeBackup);
  return [
    actions(
      download,
      button(t("data.restore"), () => picker.click()),
    ),
    picker,
    outcome,
  ];
}

function forgetControls() {
  const outcome = h("div", { role: "status" });
  const ask = () =>
    confirmThen(outcome, t("data.forget_sure"), t("data.forget_yes"), async () => {
      await forgetEverything();
      return notice("good", t("data.forgotten"));
    });
  return [actions(button(t("data.forget"), ask)), outcome];
}

/**
 * @param {HTMLElement} place
 * @param {string} question
 * @param {string} yes
 * @param {() => Promise<HTMLElement>} action Gives the notice of what came of it.
 */
function confirmThen(place, question, yes, action) {
  const close = (/** @type {HTMLElement | null} */ outcome) => {
    fill(place, outcome);
    place.tabIndex = -1;
    place.focus();
  };
  const cancel = button(t("cancel"), () => close(null));
  const proceed = button(yes, async () => close(await action()), "primary");
  fill(place, notice("warning", h("p", {}, question), actions(proceed, cancel)));
  cancel.focus();
}
