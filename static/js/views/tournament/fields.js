/**
 * The two records that ICM and Preflop share. `tournament` is the table as it stands, which a
 * pasted hand replaces whole. `prizes` is the payout structure, which no hand shows.
 */
import { InputError } from "../../engine/client.js";
import { gridEditor } from "../../form/grid-editor.js";
import { rowsIn } from "../../form/rows.js";
import { isEmpty, typed } from "../../store/records.js";
import { playerBoxes, playerSelect } from "./player-select.js";
import {
  BEFORE_BIG_BLIND,
  ONE_HANDS_FIELDS,
  ONE_PLAYER,
  playersIn,
  rowOf,
  rowsOf,
  stackList,
  tiersIn,
} from "./players.js";
import { fromVersion1, upgradeTable } from "./upgrade.js";

/** @import { Notice } from "../../replies.js" */
/** @import { Field, Panel, Values, ViewData } from "../../types.js" */

/** @type {(...fields: Field[]) => Field[]} */
export const inTournament = (...fields) => fields.map((it) => ({ ...it, record: "tournament" }));
/** @type {(...fields: Field[]) => Field[]} */
const inPrizes = (...fields) => fields.map((it) => ({ ...it, record: "prizes" }));

/** @type {(row: Values) => string} */
const payoutLine = ({ places, prize = "" }) => (places ? `${places}: ${prize}` : prize);

/** @type {(value: unknown) => string} */
export const payoutLines = (value) => filledTiers(value).map(payoutLine).join("\n");

/** @param {unknown} value */
function filledTiers(value) {
  const tiers = rowsIn(value);
  return tiers.slice(0, tiers.findLastIndex(({ prize }) => prize?.trim()) + 1);
}

const payoutList = gridEditor({
  columns: [
    { name: "places", kind: "text" },
    { name: "prize", kind: "signed" }, // a number pad has no percent sign
  ],
  main: "prize",
  numbering: "places",
  fresh: (rows) => ({
    places: rows.every(({ places }, i) => places === `${i + 1}`) ? `${rows.length + 1}` : "",
  }),
  asLine: payoutLine,
  async read(payouts, view) {
    const said = (await view.call("icm.read", { payouts })).view;
    return { rows: tiersIn(said), said };
  },
  landed: (_, { carry }, unread) => ({
    ...(!unread.typed && typed("prizes").structure_chips && { structure_chips: "" }),
    ...carry,
  }),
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
const inPercent = ({ payouts }) => rowsIn(payouts).some(({ prize }) => prize?.includes("%"));

const EXAMPLE = stackList.holding(
  ["Otter 52000", "Wren 31000", "Fox 24000", "Owl 13000"].map((player) => player.split(" ")),
);

/** The list, and what its last paste said and warned of. */
export const stacks = inTournament(
  { name: "stacks", kind: stackList.control, alsoFor: ["bounties"], example: EXAMPLE },
  { name: "pasted", kind: "hidden", sendAs: false },
);

export const payoutFields = inPrizes(
  {
    name: "payouts",
    kind: payoutList.control,
    example: ladder("1 500; 2 300; 3 200"),
    maker: "icm.payouts",
    presets: {
      two: ladder("1 65%; 2 35%"),
      three: ladder("1 50%; 2 30%; 3 20%"),
      satellite: ladder("1-4 25%"),
    },
  },
  { name: "prize_pool", kind: "number", wide: true, when: inPercent },
  { name: "paid_in", kind: paidInList.control, when: inPercent, fold: "paid_in" },
);

const outdates = ["other_stacks"];

export const restOfField = inTournament(
  { name: "players_left", kind: "whole", fold: "field", wide: true, outdates },
  { name: "average_stack", kind: "number", fold: "field", outdates },
  { name: "total_chips", kind: "number", fold: "field", outdates },
  { name: "other_stacks", kind: "hidden" },
  {
    name: "unlisted",
    kind: "choice",
    options: ["spread", "equal"],
    example: "spread",
    fold: "field",
  },
).concat(
  inPrizes({
    name: "structure_chips",
    kind: "number",
    fold: "field",
    wide: true,
    sendAs: false,
    when: (values) => values.structure_chips !== "",
  }),
);

export const [sittingOut] = inTournament({
  name: "sitting_out",
  kind: playerBoxes(),
  when: (values) => values.sitting_out !== "",
});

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

/** The example's hand was played from the example's seats. */
const toHerosTurn = () => ({ moves_made: "", ...(!typed("tournament").line && { line: "" }) });

export const [hero, hand, smallBlind, bigBlind, bigBlindPlayer, ante, anteFrom] = inTournament(
  {
    name: "hero",
    kind: playerSelect(),
    example: "2",
    wide: false,
    fills: toHerosTurn,
    outdates: ONE_HANDS_FIELDS,
  },
  { name: "hand", kind: "text", example: "AJs", optional: true },
  { name: "small_blind", kind: "number", example: "1000" },
  { name: "big_blind", kind: "number", example: "2000" },
  {
    name: "big_blind_player",
    kind: playerSelect(),
    example: "2",
    wide: false,
    fills: toHerosTurn,
    outdates: ["line"],
  },
  { name: "ante", kind: "number" },
  {
    name: "ante_from",
    kind: "select",
    options: ["everyone", "big_blind"],
    example: "everyone",
    wide: false,
  },
);

/** @type {(field: string, row?: number | null, values?: object) => InputError} */
export const missing = (field, row = null, values = {}) =>
  new InputError({ message: "required", code: "required", field, values, row });

/**
 * Turns the lists' rows, and the players' ids, into what the tools take.
 * @type {(request: Record<string, any>, values: Values) => Record<string, any>}
 */
export function tournamentRequest(request, values) {
  const players = playersIn(values);
  if (request.stacks) request.stacks = column(players, "chips");
  if (values.no_bounties) request.bounty_pool = undefined;
  else if (players.some(({ bounty }) => bounty?.trim()))
    request.bounties = column(players, "bounty");
  for (const name of ONE_PLAYER) {
    if (request[name] && request[name] !== BEFORE_BIG_BLIND)
      request[name] = rowOf(players, request[name]);
  }
  if (request.sitting_out) request.sitting_out = rowsOf(players, request.sitting_out);
  const tiers = filledTiers(request.payouts).map(({ places, prize }) => ({
    places,
    prize: prize ?? "",
  }));
  request.payouts = tiers.length ? tiers : undefined;
  if (request.paid_in) request.paid_in = paidInList.sent(values.paid_in);
  if (request.players_left && !request.average_stack && values.structure_chips) {
    request.total_chips ??= values.structure_chips;
  }
  return request;
}

/** @type {(rows: Values[], name: string) => string[]} */
function column(rows, name) {
  const row = rows.findIndex((cells) => isEmpty(cells[name])) + 1;
  if (row) throw missing("stacks", row, { column: name });
  return rows.map((cells) => cells[name]);
}

/**
 * What the last paste warned of for one purpose, while the field that settles it is as the paste left it.
 * @type {(values: Values, purpose: string) => Notice[]}
 */
export function cautions(values, purpose) {
  const { said, cautions } = values.pasted || {};
  const stands = (/** @type {string} */ name) => (values[name] ?? "") === (said[name] ?? "");
  return (cautions?.[purpose] ?? []).filter((/** @type {ViewData} */ it) =>
    it.unless.every(stands),
  );
}

/** Throws the first of those. @type {(values: Values, purpose: string) => void} */
export function refuseAsPasted(values, purpose) {
  const [it] = cautions(values, purpose);
  if (it)
    throw new InputError({
      message: it.code,
      code: it.code,
      field: it.field,
      values: it.values,
      row: null,
    });
}

/** What every panel about the tournament has. @satisfies {Partial<Panel>} */
export const tournamentPanel = {
  saves: [{ kind: "structure", record: "prizes" }],
  request: tournamentRequest,
  warnings: (values) => cautions(values, "field"),
  fromVersion1,
  upgrade: (records) => upgradeTable(records, EXAMPLE),
};
