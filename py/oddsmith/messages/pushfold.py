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
    "further_blinds": "The pasted hand has a straddle or a further blind, and only "
    "games with two blinds are solved. Type the stacks and blinds to solve it without.",
    "not_dealt_in": "This player is not dealt in.",
    "acts_later": "Only players who act earlier can be all-in before this one.",
    "no_decision": "This player has no decision there: they are all-in already, everyone has "
    "folded to their big blind, or three full stacks are all-in.",
    "locked_twice": "This decision is locked twice. Keep one range.",
    "stacks_deep": "Stacks of {value} big blinds can meet here. Above about {limit}, small raises "
    "beat all-in or fold, so these ranges are only a rough guide for the deep stacks.",
    "flops_deep": "Stacks of {value} big blinds can meet here. Above about {limit}, play after the "
    "flop decides much, and it is only estimated: these ranges are a rough guide for deep stacks.",
    "not_a_move": "“{text}” is not a move. Write f to fold, c to check or call, and r2000 to raise "
    "to 2000, with spaces between.",
    "betting_over": "The betting is over after {value} of these moves.",
    "raise_beyond_stack": "{text} is more than the player has. All-in is {limit}: the stack less "
    "its ante.",
    "no_raise": "{text} is no raise: the bet is {limit} already. Write c to call.",
    "lock_without_spot": "Nobody has a decision after these moves: the betting is over.",
    "locks_overlap": "{hand} is locked to moves that add up to more than 100% here.",
    "tree_too_large": "So many players are in this pot that the hand has over {limit} decisions, "
    "which is more than can be solved.",
    "future_too_far": "{value} hands to come can be played at up to {limit} seats. Ask for fewer.",
    "nothing_at_stake": "Every place left pays the same, so no decision matters.",
    "review_field_shared": "The same players left or chips in play are used for {count} different "
    "tournaments. Give each tournament its own.",
    "two_in_a_pot": "This table is too large to solve whole, so only two full stacks may enter a "
    "pot, beyond the moves already made.",
    "not_converged": "The ranges did not settle: a player could still gain {value} big blinds a "
    "hand by leaving them. Treat close decisions as uncertain.",
}
