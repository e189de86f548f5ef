/** Starts the worker first, since it takes longest, and then draws the page. */
import { notice } from "./answer/blocks.js";
import { build } from "./build-facts.js";
import { byId, fill, h } from "./dom.js";
import { call, running, start } from "./engine/client.js";
import { keepOffline } from "./offline/client.js";
import { upgrade } from "./shell/catalogue.js";
import { redraw, startRouter } from "./shell/router.js";
import { drawShell } from "./shell/shell.js";
import { drawStorageTrouble } from "./shell/storage-trouble.js";
import { applyTheme } from "./shell/theme.js";
import { load } from "./store/device.js";
import { migrate } from "./store/migration.js";
import { t } from "./text/i18n.js";

const PAUSE_MS = 1000;

Object.assign(window, { oddsmith: Object.freeze({ call }) });
applyTheme();

if (build.hosted && location.protocol === "file:") {
  const file = h("a", { href: "oddsmith.html" }, "oddsmith.html");
  fill(byId("view"), notice("info", t.parts("opened_from_disk", { file })));
} else if (byId("too-old").hidden) {
  const { python } = start();
  drawShell(redraw);
  load()
    .then(() => migrate(upgrade))
    .then(drawStorageTrouble)
    .then(startRouter);
  // Between answers, so that its downloads come from the browser's cache and slow nothing.
  const later = () => {
    setTimeout(() => (running ? later() : keepOffline()), PAUSE_MS);
  };
  if (build.hosted) python.then(later, later);
}
