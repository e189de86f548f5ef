/** The answer about one round, filled in or pasted. */
import { actions, big, fold, headline, notice, remark } from "../../answer/blocks.js";
import { copyButton, downloadButton } from "../../answer/export.js";
import { button, h } from "../../dom.js";
import * as format from "../../text/format.js";
import { message, translator } from "../../text/i18n.js";
import { whatNext } from "./next.js";
import { whenNoted } from "./noted.js";
import { linkToRound, quoted, reportButtons } from "./report.js";
import { schemes } from "./scheme-fields.js";
import { checkList, doubt, leftOpen, standing, TONES } from "./verdict.js";
import { stepList, steps } from "./working.js";

/** @import { CrashCheck, CrashVerify, Notice } from "../../replies.js" */
/** @import { Child, View, ViewData } from "../../types.js" */

const t = translator("crash.verify");

/** @type {(reply: CrashCheck | CrashVerify, view: View, extra?: Child) => Child[]} */
export function roundAnswer({ view: round, warnings }, view, extra) {
  const { scheme, script } = round;
  const [listEarlier, walk] = nextSteps(round, view);
  return [
    headline(sentence(round, big(format.multiplier(round.multiplier), TONES[round.verdict]))),
    remark(standing(scheme, t)),
    checkList(checks(round)),
    hintNotice(round, view),
    extra,
    h("p", {}, proves(round)[0]),
    reportButtons("crash-round", round, () => report(round, warnings), [listEarlier]),
    whatNext("report", round.verdict === "failed"),
    proves(round)[1] && fold(t("left_open.title"), h("p", {}, proves(round)[1])),
    fold(t("working.title"), [
      stepList(steps(round, t)),
      walk && actions(walk),
      fold(t("script.title"), [
        h("pre", {}, script),
        actions(
          copyButton(t("script.copy"), () => script),
          downloadButton(t("script.save"), "check_round.py", () => script),
        ),
      ]),
    ]),
  ];
}

/** @type {(round: ViewData, multiplier: Node | string) => (string | Node)[]} */
function sentence(round, multiplier) {
  const { verdict, shown_ok, commitment_ok, signature_ok, scheme } = round;
  if (round.multiplier === null) return [t("answer.none")];
  const broken = { shown: shown_ok, commitment: commitment_ok, signature: signature_ok };
  const fault = Object.entries(broken).find(([, held]) => held === false)?.[0];
  const held = shown_ok ? (commitment_ok ? "era" : "shown") : "commitment";
  const key = ["verified", "computed"].includes(verdict) ? verdict : `${verdict}_${fault ?? held}`;
  const fills = { multiplier, shown: format.multiplier(round.shown) };
  return [...t.parts(`answer.${key}`, fills), doubt(scheme, t)];
}

/** @type {(round: ViewData) => [boolean | null, string][]} */
function checks({ shown, shown_ok, commitment, commitment_ok, noted, committed_as, ...round }) {
  const kind = round.scheme.layout.chain ? "link" : "commitment";
  /** @type {[boolean | null, string][]} */
  const all = [[shown_ok, t(`checks.shown.${shown_ok}`, { shown: format.multiplier(shown) })]];
  if (commitment || !noted) {
    const [held, form] = [commitment && commitment_ok, committed_as && t(`checks.${committed_as}`)];
    all.push([held, t(`checks.${kind}.${held}`, { form: form ?? "" })]);
  }
  if (noted) {
    const fills = { time: whenNoted(noted.hash), count: noted.steps };
    all.push([true, t(`checks.noted_${kind}`, fills)]);
  }
  if (round.signature_ok !== null) {
    const time = new Date(1000 * round.published).toISOString().replace(/T(.*)\..*/, " $1 UTC");
    const key = `checks.${round.published ? "beacon" : "signature"}.${round.signature_ok}`;
    all.push([round.signature_ok, t(key, { number: round.values.beacon_round, time })]);
  }
  return all;
}

/** What the verdict shows, and if it holds, what it leaves open. @type {(round: ViewData) => string[]} */
function proves({ verdict, shown_ok, commitment_ok, scheme, signature_ok, published }) {
  const held = shown_ok ? (commitment_ok ? "era" : "shown") : "commitment";
  const text = t(`proves.${verdict === "partial" ? `partial_${held}` : verdict}`, scheme);
  if (verdict !== "verified" && verdict !== "partial") return [text];
  return [text, signature_ok && published ? t("left_open.beacon") : leftOpen(scheme, t)];
}

/** @param {ViewData} hint */
const hintText = ({ kind, value }) =>
  t(`hints.${kind}`, { value: schemes[value]?.title ?? value ?? "" });

/** Nearby settings under which the multiplier fits, each a click away. @type {(round: ViewData, view: View) => Child} */
function hintNotice({ hints, carry }, view) {
  if (!hints) return null;
  const { fits, tried, chance } = hints;
  if (!fits.length) return null;
  const item = (/** @type {ViewData} */ hint) => {
    const apply = () => view.open("crash.verify", { ...carry, ...hint.carry });
    return h("li", {}, hintText(hint), hint.carry && button(t("hints.try"), apply));
  };
  return notice(
    "info",
    h("ul", { class: "hints" }, fits.map(item)),
    h("p", {}, t("hints.luck", { tried, chance: format.chance(chance) })),
  );
}

/** @type {(round: ViewData, view: View) => Child[]} */
function nextSteps({ scheme, values }, { open }) {
  const inChain = { ...scheme.carry, chain_seed: values.seed, chain_round: values.round };
  return [
    scheme.layout.chain &&
      !values.signature &&
      button(t("go.chain"), () => open("crash.chain", inChain)),
    scheme.has_end &&
      button(t("go.anchor"), () => open("crash.anchor", { ...inChain, anchor: "" })),
  ];
}

/** @type {(round: ViewData, warnings: Notice[]) => (import("./report.js").Part | false)[]} */
function report(round, warnings) {
  const { scheme, hints, script, carry } = round;
  return [
    [
      t("report.verdict"),
      sentence(round, format.multiplier(round.multiplier)).join(""),
      ...checks(round).map(([, text]) => text),
      ...(hints?.fits ?? []).map(hintText),
      ...warnings.map((warning) => message(warning)),
    ],
    [t("proves.title"), ...proves(round)],
    [t("report.scheme"), standing(scheme, t), quoted(scheme.layout)],
    [t("working.title"), ...steps(round, t).map((step) => `${step.label}: ${quoted(step.value)}`)],
    [t("report.link"), linkToRound(carry)],
    [t("script.title"), script],
  ];
}
