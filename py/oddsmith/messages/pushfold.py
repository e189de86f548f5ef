"""Messages of the push/fold solver, and of the equity of ranges."""

TEXTS = {
    "ranges_clash": "These three ranges cannot be dealt together, or almost never: they need the "
    "same cards.",
    "table_size": "A table seats 2 to {limit} players, and this has {count}. List your own table "
    "only, and give the number of players left.",
    "seat_without_chips": "This player has no chips, and so is not dealt in. Remove the row.",
    "small_blind_larger": "The small blind cannot be more than the big blind, {limit}.",
    "blind_too_small": "The big blind is under a billionth of the chips. Give both in one unit.",
    "blinds_take_stacks": "{count} players would be all-in from their blind or ante, and at most "
    "{limit} can be. Check that the stacks and the blinds are in one unit.",
    "big_blind_unknown": "Say who has the big blind. If you pasted a hand, only its stacks could "
    "be read, so fill in the blinds too.",
    "not_no_limit_holdem": "The pasted hand is not no-limit hold’em, the only game solved here.",
    "further_blinds": "The pasted hand has a straddle or a further blind, which is left out.",
    "not_dealt_in": "This player is not dealt in.",
    "acts_later": "Only players who act earlier can be all-in before this one.",
    "no_decision": "This player has no decision there: they are all-in already, everyone has "
    "folded to their big blind, or three are all-in.",
    "locked_twice": "This decision is locked twice. Keep one range.",
    "stacks_deep": "Stacks of {value} big blinds can meet here. Above about {limit}, small raises "
    "beat all-in or fold, so these ranges are only a rough guide for the deep stacks.",
    "many_all_in": "{count} players are all-in from their blind or ante. Showdowns of more than "
    "three hands are only estimated, so treat close decisions as uncertain.",
    "nothing_at_stake": "Every place left pays the same, so no decision matters.",
    "review_field_shared": "The same players left or chips in play are used for {count} different "
    "tournaments. Give each tournament its own.",
    "not_converged": "The ranges did not settle: a player could still gain {value} big blinds a "
    "hand by leaving them. Treat close decisions as uncertain.",
}
