import { rangeEditor } from "../../form/range-editor.js";
import * as shared from "../tournament/fields.js";
import { playerAmounts, sentAmounts } from "../tournament/player-amounts.js";
import { playerSelect } from "../tournament/player-select.js";
import { BEFORE_BIG_BLIND, playersIn, rowOf } from "../tournament/players.js";
import { renderCall } from "./call-answer.js";

/** @import { IcmCall } from "../../replies.js" */
/** @import { Panel, Values } from "../../types.js" */

const { inTournament } = shared;

/** @param {Values} values */
const byRange = ({ against }) => against === "range";

/** @type {Panel<IcmCall>} */
export default {
  ...shared.tournamentPanel,
  id: "icm.call",
  fields: [
    ...shared.stacks,
    ...shared.payoutFields,
    ...inTournament(
      shared.hero,
      { name: "villain", kind: playerSelect(), example: "1", wide: false },
      shared.bigBlind,
      shared.bigBlindPlayer,
      shared.smallBlind,
      {
        name: "small_blind_player",
        kind: playerSelect([BEFORE_BIG_BLIND]),
        example: BEFORE_BIG_BLIND,
        setting: true,
        wide: false,
      },
      shared.ante,
      shared.anteFrom,
      shared.sittingOut,
      {
        name: "against",
        kind: "choice",
        options: ["range", "equity"],
        example: "range",
        sendAs: false,
      },
      { ...shared.hand, when: byRange, wide: true },
      { name: "villain_range", kind: rangeEditor, example: "40%", optional: true, when: byRange },
      { name: "equity", kind: "percent", wide: true, when: (values) => !byRange(values) },
      { name: "third_player", kind: playerSelect([""]), fold: "pot" },
      {
        name: "third_range",
        kind: rangeEditor,
        fold: "pot",
        when: (values) => byRange(values) && Boolean(rowOf(playersIn(values), values.third_player)),
      },
      { name: "hero_bet", kind: "number", fold: "pot", wide: true },
      { name: "folded_bets", kind: playerAmounts(), fold: "pot" },
    ),
    ...shared.restOfField,
    ...shared.bountyFields,
  ],
  warnings: (values) => ["field", "call"].flatMap((it) => shared.cautions(values, it)),
  request(request, values) {
    shared.refuseAsPasted(values, "no_call");
    if (request.folded_bets) request.folded_bets = sentAmounts(values.folded_bets, values);
    return shared.tournamentRequest(request, values);
  },
  fromVersion1(old) {
    // A blind's player could be `hero` or `villain`.
    const poster = (/** @type {string} */ row) => (/^(hero|villain)$/.test(row) ? old[row] : row);
    const folded = old.folded_bet?.trim() ? { [old.folded_player]: old.folded_bet } : {};
    return {
      ...shared.tournamentPanel.fromVersion1(old),
      against: "equity",
      small_blind_player: poster(old.small_blind_player),
      big_blind_player: poster(old.big_blind_player),
      folded_bets: String(new URLSearchParams(folded)),
    };
  },
  render: renderCall,
};
