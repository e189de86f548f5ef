/** The table, as both tabs ask for it. Most of it is ICM's tournament. */
import { InputError } from "../../engine/client.js";
import * as icm from "../icm/fields.js";
import { allInBoxes } from "./all-in.js";
import { lockList, sentLocks } from "./locks.js";

/** @import { Field, Values } from "../../types.js" */

/** @param {Values} values */
const inMoney = ({ play_for }) => play_for === "money";

/** @type {(field: Field) => Field} */
const onlyInMoney = (field) => ({
  ...field,
  when: (values) => inMoney(values) && (field.when?.(values) ?? true),
});

const [allIn, locked] = icm.inTournament(
  { name: "all_in", kind: allInBoxes, example: "1", sendAs: false },
  { name: "locked", kind: lockList },
);

/** @type {(hero: Partial<Field>, ...own: Field[]) => Field[]} */
export const tableFields = (hero, ...own) => [
  icm.stacks,
  icm.smallBlind,
  icm.bigBlind,
  icm.ante,
  icm.anteFrom,
  icm.bigBlindPlayer,
  { ...icm.hero, ...hero },
  allIn,
  ...own,
  {
    name: "play_for",
    kind: "choice",
    record: "pushfold",
    options: ["money", "chips"],
    example: "money",
    sendAs: false,
  },
  // An empty list would quietly turn money into chips.
  ...icm.payoutFields.map((it) => onlyInMoney({ ...it, needed: it.name === "payouts" })),
  { ...locked, fold: "locks" },
  ...[...icm.restOfField, ...icm.bountyFields].map(onlyInMoney),
];

/** @type {(request: Record<string, any>, values: Values) => Record<string, any>} */
export function tableRequest(request, values) {
  if (request.locked) request.locked = sentLocks(values.locked, values.stacks);
  const counted = inMoney(values) ? values : { ...values, no_bounties: "true" };
  const sent = icm.tournamentRequest(request, counted);
  // The tool would take the last row for the big blind, while the form shows nobody.
  if (sent.stacks && !sent.big_blind_player) {
    const [code, field] = ["big_blind_unknown", "big_blind_player"];
    throw new InputError({ message: code, code, field, values: {}, row: null });
  }
  return sent;
}
