/**
 * The two records that ICM and Push/fold share. `tournament` is the table as it stands, which a
 * pasted hand replaces whole. `prizes` is the payout structure, which no hand shows.
 */
import { InputError } from "../../engine/client.js";
import { isAttachment } from "../../form/attachment.js";
import { gridEditor } from "../../form/grid-editor.js";
import { playerSelect } from "./player-select.js";
import {
  BEFORE_BIG_BLIND,
  editedRows,
  findPlayer,
  ONE_HANDS_FIELDS,
  PLAYER_FIELDS,
  readPasted,
  stackList,
} from "./players.js";

/** @import { Field, Saved, Values } from "../../types.js" */

/** @type {(...fields: Field[]) => Field[]} */
export const inTournament = (...fields) => fields.map((it) => ({ ...it, record: "tournament" }));
/** @type {(...fields: Field[]) => Field[]} */
const inPrizes = (...fields) => fields.map((it) => ({ ...it, record: "prizes" }));

/** @type {(rows: Values[]) => string} */
const payoutLines = (rows) =>
  rows.map(({ places, prize = "" }) => (places ? `${places}: ${prize}` : prize)).join("\n");

const payoutList = gridEditor({
  columns: [
    { name: "places", kind: "text" },
    { name: "prize", kind: "signed" }, // a number pad has no percent sign
  ],
  fresh: (rows) => ({
    places: rows.every(({ places }, i) => places === `${i + 1}`) ? `${rows.length + 1}` : "",
  }),
  asText: payoutLines,
  async read(text) {
    const rows = (await readPasted("payouts", text))?.rows;
    return rows?.map((/** @type {string[]} */ [places, prize]) => ({ places, prize })) ?? null;
  },
  async takes(text, view, typed) {
    const carry = (await readPasted("payouts", text))?.carry;
    if (!carry?.bounty_paid || (typed && view.values.payouts !== text)) return false;
    view.set({ ...carry, payouts: text });
    return true;
  },
});

/** @param {string} tiers */
const ladder = (tiers) => payoutList.holding(tiers.split("; ").map((tier) => tier.split(" ")));

const paidInList = gridEditor({
  columns: [
    { name: "what", kind: "label" },
    { name: "count", kind: "whole" },
    { name: "price", kind: "number" },
  ],
  labels: ["entries", "rebuys", "add_ons"],
});

/** @type {(values: Values) => boolean} */
const inPercent = ({ payouts }) =>
  payouts.includes(payoutList.isRows(payouts) ? "%25" : "%") || isAttachment(payouts);

export const [stacks] = inTournament({
  name: "stacks",
  kind: stackList.control,
  alsoFor: ["bounties"],
  example: stackList.holding(
    ["Otter 52000", "Wren 31000", "Fox 24000", "Owl 13000"].map((player, i) => {
      const [name, chips] = player.split(" ");
      return [name, `${i + 1}`, name, chips];
    }),
  ),
});

export const payoutFields = inPrizes(
  {
    name: "payouts",
    kind: payoutList.control,
    example: ladder("1 500; 2 300; 3 200"),
    presets: {
      two: ladder("1 65%; 2 35%"),
      three: ladder("1 50%; 2 30%; 3 20%"),
      seven: ladder("1 31%; 2 21.5%; 3 16.5%; 4 12.5%; 5 9%; 6 6%; 7 3.5%"),
      twenty_seven: ladder(
        "1 30%; 2 20%; 3 11.4%; 4 7.4%; 5 5.8%; 6 4.3%; 7 3%; 8 2.2%; 9 1.5%; " +
          "10-18 0.95%; 19-27 0.65%",
      ),
      satellite: ladder("1-4 25%"),
    },
  },
  { name: "prize_pool", kind: "number", wide: true, when: inPercent },
  { name: "paid_in", kind: paidInList.control, when: inPercent, fold: "paid_in" },
);

/** @type {Saved[]} */
export const savedStructures = [{ kind: "structure", record: "prizes" }];

export const restOfField = inTournament(
  { name: "players_left", kind: "whole", fold: "field", wide: true },
  { name: "average_stack", kind: "number", fold: "field" },
  { name: "total_chips", kind: "number", fold: "field" },
  {
    name: "unlisted",
    kind: "choice",
    options: ["spread", "equal"],
    example: "spread",
    fold: "field",
  },
);

export const bountyFields = [
  ...inPrizes({
    name: "bounty_paid",
    kind: "percent",
    example: "50",
    setting: true,
    presets: { progressive: "50", plain: "100" },
    fold: "bounties",
    wide: true,
  }),
  ...inTournament(
    { name: "bounty_pool", kind: "number", fold: "bounties", wide: true },
    { name: "no_bounties", kind: "check", fold: "bounties", sendAs: false },
  ),
];

export const [hero, hand, smallBlind, bigBlind, bigBlindPlayer, ante, anteFrom] = inTournament(
  {
    name: "hero",
    kind: playerSelect(),
    example: "2",
    wide: false,
    fills: () => ({ all_in: "" }),
    outdates: ONE_HANDS_FIELDS,
  },
  { name: "hand", kind: "text", example: "AJs", optional: true },
  { name: "small_blind", kind: "number", example: "1000" },
  { name: "big_blind", kind: "number", example: "2000" },
  { name: "big_blind_player", kind: playerSelect(), example: "2", wide: false },
  { name: "ante", kind: "number" },
  {
    name: "ante_from",
    kind: "select",
    options: ["everyone", "big_blind"],
    example: "everyone",
    wide: false,
  },
);

/**
 * A panel's `request`: turns the lists' rows, and the players' keys, into what the tools take.
 * @type {(request: Record<string, any>, values: Values) => Record<string, any>}
 */
export function tournamentRequest(request, values) {
  const rows = request.stacks && editedRows(values.stacks);
  if (rows) {
    request.stacks = column(rows, "chips");
    if (rows.some((/** @type {Values} */ row) => row.bounty.trim()))
      request.bounties = column(rows, "bounty");
    for (const name of PLAYER_FIELDS) {
      if (!request[name] || request[name] === BEFORE_BIG_BLIND) continue;
      request[name] = findPlayer(rows, request[name]) + 1 || undefined;
    }
  }
  if (values.no_bounties) Object.assign(request, { bounties: [0], bounty_pool: undefined });
  if (request.payouts && payoutList.isRows(values.payouts)) {
    const tiers = payoutList.read(values.payouts);
    while (tiers.length && !tiers[tiers.length - 1].prize.trim()) tiers.pop();
    request.payouts = payoutLines(tiers);
  }
  if (request.paid_in) request.paid_in = paidInList.sent(values.paid_in);
  return request;
}

/** @type {(rows: Values[], name: string) => string[]} */
function column(rows, name) {
  const row = rows.findIndex((cells) => !cells[name].trim()) + 1;
  if (!row) return rows.map((cells) => cells[name]);
  const values = { column: name };
  throw new InputError({ message: "required", code: "required", field: "stacks", values, row });
}

/** The release did not count the bounties in a pasted hand. @type {(values: Values) => Values} */
export const fromVersion1 = (values) => ({
  ...values,
  no_bounties: /bounty|баунти/i.test(values.stacks) ? "true" : "",
});
