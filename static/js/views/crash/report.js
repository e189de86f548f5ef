/** Evidence as plain text, to save or send. What a user typed is quoted, so it cannot pose as a line. */
import { actions } from "../../answer/blocks.js";
import { copyButton, downloadButton } from "../../answer/export.js";
import { build } from "../../build-facts.js";
import { writeLink } from "../../store/link.js";
import { translator } from "../../text/i18n.js";
import { verifyFields } from "./round-fields.js";

/** @import { CrashCheck } from "../../replies.js" */
/** @import { Child, Panel, Values, ViewData } from "../../types.js" */
/** @typedef {[title: string, ...lines: (string | false | null | undefined)[]]} Part */

const t = translator("crash");
const FORMAT = "Oddsmith crash report, format 2";

/** @param {unknown} value */
export const quoted = (value) =>
  JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, (character) =>
    "\\u".concat(character.charCodeAt(0).toString(16).padStart(4, "0")),
  );

/** The single file's own path would mean nothing to the reader, and may hold the sender's name. @param {Values} values */
export function linkToRound(values) {
  const panel = /** @type {Panel<CrashCheck>} */ ({ id: "crash.verify", fields: verifyFields });
  const all = verifyFields.map(({ name, example = "" }) => [name, values[name] ?? example]);
  const page = build.hosted ? location.href.split("#")[0] : "oddsmith.html";
  return page + writeLink(panel, Object.fromEntries(all));
}

/**
 * @param {string} name The file's name, without its ending.
 * @param {ViewData} details A reply's view, whose `report` is the data that repeats the check.
 * @param {() => (Part | false)[]} parts
 * @param {Child[]} others Further buttons for the same row.
 */
export function reportButtons(name, details, parts, others) {
  const text = () => {
    const made = t("report.made", { time: new Date().toISOString(), version: build.version });
    /** @type {Part} */
    const data = [t("report.data"), t("report.repeat"), details.report];
    const body = [...parts(), data].flatMap((part) => {
      if (!part) return [];
      const [title, ...lines] = part;
      return [[title, "-".repeat(title.length), ...lines.filter(Boolean)].join("\n")];
    });
    return `${[`${FORMAT}\n${made}`, ...body].join("\n\n")}\n`;
  };
  return actions(
    downloadButton(t("report.save"), `oddsmith-${name}.txt`, text),
    copyButton(t("report.copy"), text),
    ...others,
  );
}
