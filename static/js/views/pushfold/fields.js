/** The table, as both tabs ask for it. Most of it is ICM's tournament. */
import { InputError } from "../../engine/client.js";
import * as shared from "../tournament/fields.js";
import { playerBoxes } from "../tournament/player-select.js";
import { lockList, sentLocks } from "./locks.js";
import { seatsOf } from "./seats.js";

/** @import { Field, Values } from "../../types.js" */

/** @param {Values} values */
const inMoney = ({ play_for }) => play_for === "money";

/** @type {(field: Field) => Field} */
const onlyInMoney = (field) => ({
  ...field,
  when: (values) => inMoney(values) && (field.when?.(values) ?? true),
});

/** Only those who act before hero can have gone all-in. */
const earlierSeats = playerBoxes((reply, view) => {
  const seats = seatsOf(reply, view);
  const earlier = seats.slice(
    0,
    Math.max(
      0,
      seats.findIndex(({ id }) => id === view.values.hero),
    ),
  );
  return earlier.map(({ id, position, name, forced }) => ({
    id,
    label: `${position} ${name}`,
    forced,
  }));
});

const [allIn, locked] = shared.inTournament(
  { name: "all_in", kind: earlierSeats, example: ["1"], sendAs: false },
  { name: "locked", kind: lockList },
);

/** @type {(hero: Partial<Field>, ...own: Field[]) => Field[]} */
export const tableFields = (hero, ...own) => [
  ...shared.stacks,
  shared.smallBlind,
  shared.bigBlind,
  shared.ante,
  shared.anteFrom,
  shared.bigBlindPlayer,
  shared.sittingOut,
  { ...shared.hero, ...hero },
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
  ...shared.payoutFields.map((it) => onlyInMoney({ ...it, needed: it.name === "payouts" })),
  { ...locked, fold: "locks" },
  ...[...shared.restOfField, ...shared.bountyFields].map(onlyInMoney),
];

/** @type {(request: Record<string, any>, values: Values) => Record<string, any>} */
export function tableRequest(request, values) {
  shared.refuseAsPasted(values, "no_solve");
  if (request.locked) request.locked = sentLocks(values);
  const counted = inMoney(values) ? values : { ...values, no_bounties: "true" };
  const sent = shared.tournamentRequest(request, counted);
  // The tool would take the last row for the big blind, while the form shows nobody.
  if (sent.stacks && !sent.big_blind_player) {
    const [code, field] = ["big_blind_unknown", "big_blind_player"];
    throw new InputError({ message: code, code, field, values: {}, row: null });
  }
  return sent;
}

/** @satisfies {Partial<import("../../types.js").Panel>} */
export const tablePanel = {
  ...shared.tournamentPanel,
  request: tableRequest,
  warnings: (values) =>
    [inMoney(values) ? "field" : "", "solve"].flatMap((it) => shared.cautions(values, it)),
};
