/** The table and its game, as the tabs ask for them. Most of it is ICM's tournament. */
import { InputError } from "../../engine/client.js";
import { isEmpty } from "../../store/records.js";
import * as shared from "../tournament/fields.js";
import { lockList } from "./locks.js";

/** @import { Field, Panel, Values } from "../../types.js" */

/** @param {Values} values */
const inMoney = ({ play_for }) => play_for === "money";

/** @param {Values} values */
export const withRaises = ({ moves }) => moves === "all";

/** @type {(field: Field) => Field} */
const onlyInMoney = (field) => ({
  ...field,
  when: (values) => inMoney(values) && (field.when?.(values) ?? true),
});

/** @type {(...fields: Field[]) => Field[]} */
const inGame = (...fields) => fields.map((it) => ({ ...it, record: "pushfold" }));

const [playFor, futureHands] = inGame(
  {
    name: "play_for",
    kind: "choice",
    options: ["money", "chips"],
    example: "money",
    sendAs: false,
  },
  { name: "future_hands", kind: "select", options: ["0", "1", "2", "3"], example: "0" },
);

/** A released link has no `moves`, and so opens at the first: the game that it was made in. */
export const [moves, ...sizes] = inGame(
  { name: "moves", kind: "choice", options: ["push_or_fold", "all"], example: "all" },
  ...["open_to", "small_blind_to", "over_limp_to", "reraise_times"].map(
    /** @returns {Field} */
    (name) => ({ name, kind: "number", fold: "sizes", setting: true, when: withRaises }),
  ),
);

export const [locked] = shared.inTournament({
  name: "locked",
  kind: lockList,
  sendAs: false,
  alsoFor: ["locks"],
  when: (values) => !isEmpty(values.locked),
});

/** With a tab's own fields after the seats. @type {(...own: Field[]) => Field[]} */
export const tableFields = (...own) => [
  ...shared.stacks,
  shared.smallBlind,
  shared.bigBlind,
  shared.ante,
  shared.anteFrom,
  shared.bigBlindPlayer,
  shared.sittingOut,
  ...own,
  playFor,
  // An empty list would quietly turn money into chips.
  ...shared.payoutFields.map((it) => onlyInMoney({ ...it, needed: it.name === "payouts" })),
  ...[futureHands, ...shared.restOfField, ...shared.bountyFields].map(onlyInMoney),
];

/** @type {(request: Record<string, any>, values: Values) => Record<string, any>} */
export function tableRequest(request, values) {
  shared.refuseAsPasted(values, "no_solve");
  const counted = inMoney(values) ? values : { ...values, no_bounties: "true" };
  const sent = shared.tournamentRequest(request, counted);
  // The tool would take the last row for the big blind, while the form shows nobody.
  if (sent.stacks && !sent.big_blind_player) {
    const [code, field] = ["big_blind_unknown", "big_blind_player"];
    throw new InputError({ message: code, code, field, values: {}, row: null });
  }
  return sent;
}

/** @satisfies {Partial<Panel>} */
export const tablePanel = {
  ...shared.tournamentPanel,
  request: tableRequest,
  warnings: (values) => (inMoney(values) ? shared.cautions(values, "field") : []),
};
