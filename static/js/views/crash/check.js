/** The one box: whatever the site gives is pasted, and Python says what it is. */
import { big, headline, remark } from "../../answer/blocks.js";
import { requestFor } from "../../form/request.js";
import { EXAMPLE } from "../../store/link.js";
import { added } from "./added.js";
import { askFor, lackingAnswer, unplacedAnswer } from "./asking.js";
import { betsAnswer } from "./bets.js";
import { historyAnswer } from "./history.js";
import { whatNext } from "./next.js";
import { notedHashes, notedList } from "./noted.js";
import { roundAnswer } from "./round.js";
import { HISTORY, MULTIPLIERS, OTHER_LAYOUT } from "./samples.js";
import {
  customEdge,
  isOpen,
  layoutFields,
  SAVED_SITES,
  scheme,
  schemes,
  takesEdge,
  withScheme,
} from "./scheme-fields.js";
import { statisticsAnswer, streakSentence } from "./statistics.js";

/** @import { CrashCheck } from "../../replies.js" */
/** @import { Child, Panel, View } from "../../types.js" */

const { seed, commitment, shown } = schemes.stake.example.values;
const LONGEST_IN_LINK = 4000;

/** @type {Panel<CrashCheck>} */
const panel = {
  id: "crash.check",
  verdict: true,
  saves: SAVED_SITES.map((saved) => ({
    ...saved,
    from: (reply) => reply?.view.search?.scheme?.carry,
  })),
  fields: [
    {
      name: "text",
      kind: "file",
      example: `Crashed at: ${shown}x\nHash: ${seed}\nPrevious hash: ${commitment}`,
      examples: { ru: `Коэффициент: ${shown}x\nХеш: ${seed}\nПредыдущий хеш: ${commitment}` },
      private: (text) => text.length > LONGEST_IN_LINK,
      outdates: ["added", "lost_at", "check_signatures"],
      describedBy: ["known_edge", "word"],
    },
    added,
    { name: "lost_at", kind: "number", sendAs: "cash_out", when: (values) => !!values.lost_at },
    scheme,
    customEdge,
    ...layoutFields,
    { name: "known_edge", kind: "percent", sendAs: "edge", fold: "more", when: takesEdge },
    { name: "word", kind: "hash", sendAs: "salt", fold: "more", when: isOpen },
    { name: "check_signatures", kind: "check", fold: "more" },
  ],
  // The site may have been chosen for an earlier round, or on another tab.
  request(request, values) {
    const { scheme: usual_scheme, ...rest } = withScheme(request, values);
    return { ...rest, usual_scheme, noted: notedHashes() };
  },
  extras: (view) => [notedList(view)],
  upgrade({ site, "crash.check": own }) {
    if (own && site?.scheme === "tonza" && site.edge) own.known_edge = site.edge;
  },
  fromVersion1({ text, rounds, multipliers, ...rest }, id) {
    const [given, sample] = {
      "crash.identify": [rounds, OTHER_LAYOUT],
      "crash.plausibility": [multipliers, MULTIPLIERS],
    }[id] ?? [text, HISTORY];
    return { ...rest, text: given === EXAMPLE ? sample : given };
  },
  render(reply, view) {
    const { t, values } = view;
    const [first, ...rest] = ANSWERS[reply.kind](reply, view);
    const madeUp = [HISTORY, OTHER_LAYOUT, MULTIPLIERS].includes(values.text);
    return [
      first,
      reply.report && remark(t("from_report")),
      madeUp && remark(t("made_up")),
      ...rest,
    ];
  },
};

export default panel;

/** @type {Record<CrashCheck["kind"], (reply: CrashCheck, view: View) => Child[]>} */
const ANSWERS = {
  round(reply, view) {
    const [need] = reply.needs;
    const helps =
      reply.verdict !== "failed" && (reply.verdict !== "inconclusive" || need !== "commitment");
    return roundAnswer(reply, view, need && helps && askFor(need, reply.view, view));
  },
  rounds: (reply, view) => (reply.scheme ? lackingAnswer : unplacedAnswer)(reply, view),
  history: (reply, view) =>
    historyAnswer(reply, view, () =>
      view.call("crash.check", { ...requestFor(panel, view.values), long_report: true }),
    ),
  bets: betsAnswer,
  multipliers({ view: { plausibility, streak, rounds, site, edge } }, { t }) {
    const lead = streak.length > 1 ? streakSentence(streak, big) : [t("few", { count: rounds })];
    const [first, ...rest] = plausibility
      ? statisticsAnswer(plausibility)
      : [headline(lead), remark(t("more_multipliers"))];
    return [
      first,
      site && remark(t("compared_with", { site, edge })),
      ...rest,
      whatNext("rounds", false),
    ];
  },
};
