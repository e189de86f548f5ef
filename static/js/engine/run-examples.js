/** Run by the build, which keeps the replies. The page does not include it. */
import { Intake } from "../form/intake.js";
import { requestFor } from "../form/request.js";
import { calculators } from "../shell/catalogue.js";
import { blank } from "../shell/panel-actions.js";
import { shown } from "../store/records.js";
import { translator } from "../text/i18n.js";
import { setLanguage } from "../text/language.js";
import { ask } from "./asking.js";

export { checksum } from "../store/ids.js";

/** Makes the calls of every panel's example, the opening panel's first. @param {string} language */
export async function runExamples(language) {
  setLanguage(language);
  for (const panel of calculators.flatMap(({ panels }) => panels)) {
    const values = Object.fromEntries(panel.fields.map((field) => [field.name, shown(field)]));
    /** @type {any} */
    const view = { values, blank, t: translator(panel.id) };
    view.call = (/** @type {any} */ tool, /** @type {object} */ sent) =>
      ask(tool, sent, { view: true });
    const intake = new Intake(panel, view);
    for (let field = intake.due; field; field = intake.due) {
      Object.assign(values, await intake.start(field, view));
    }
    if (panel.manual) continue;
    const request = requestFor(panel, values);
    await (panel.ask?.(request, { view: true }) ?? view.call(panel.tool ?? panel.id, request));
  }
}
