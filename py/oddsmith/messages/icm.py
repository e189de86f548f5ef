"""Messages of the ICM tools, and of the readers of stacks and payouts."""

TEXTS = {
    # Stacks
    "no_chips_in_line": "No chip count was found in “{text}”. Write it as “Otter: 5000”.",
    "list_too_long": "This is too long for a list of at most {limit} entries.",
    "nobody_has_chips": "At least one player must have chips.",
    "only_one_player": "Only one player is listed, and so takes first prize.",
    "stacks_before_hand": "These are the stacks before the hand was played.",
    "last_hand_used": "The text holds several hands. These are the stacks before the last one.",
    "one_table_only": "The players in this hand are taken as everyone left.",
    # The rest of the field
    "chips_at_other_tables": "The structure has {total} chips in play, and the listed players hold "
    "{listed}. Give the number of players left.",
    "fewer_left_than_listed": "The list already has {count} {count|player|players}. Count them "
    "among the players left.",
    "players_left_needed": "Fill this in too: “{other:field}” means nothing without it.",
    "no_chips_for_field": "That makes {total} chips in play, and the listed players already hold "
    "{listed}. Nothing is left for the others.",
    "field_chips_unused": "Every player left is listed, so their own {listed} chips were used.",
    "field_dwarfs_listed": "The unlisted players would hold {value} chips each, and the largest "
    "listed stack is {limit}. Give both in chips, or both in big blinds.",
    "field_generated": "The stacks of {count} unlisted {count|player|players} are assumed, not "
    "known.",
    # Payouts
    "not_a_payout": "“{text}” is not a place with one prize. Write it as “1st 900” or “4-6: 70”.",
    "not_places": "“{text}” is not a range of places.",
    "place_twice": "Place {place:plain} has two prizes.",
    "place_missing": "Place {place:plain} has no prize. List every place from the first.",
    "mixed_prize_units": "The amounts mix {first} and {second}. Keep to one unit.",
    "no_prize_left": "None of the places still to be decided pays anything.",
    "spare_prizes": "{count} {count|prize is|prizes are} beyond the number of players, so "
    "{count|it was|they were} taken as already paid and left out.",
    "prizes_rise": "Place {place:plain} pays more than the place above it.",
    "payouts_not_percent": "The payouts are already amounts of money. Leave this empty, or write "
    "them as percentages.",
    "percent_total": "The percentages add up to {total:percent}, not 100%.",
    "too_many_for_places": "The chance of each place is given for at most {limit} players, and "
    "there are {count}.",
    "equity_sum_off": "The equities miss the pool by {share:percent} of it, which is a fault in "
    "Oddsmith, so none is given.",
    "pool_without_payouts": "A prize pool needs the payouts. Give them, or leave the pool empty to "
    "count chips.",
    "paid_in_incomplete": "Give both the number and the price.",
    # Bounties
    "bounty_count": "There {count|is|are} {count} {count|bounty|bounties} for {limit} players. "
    "Give one for each, in the order of the stacks.",
    "bounty_pool_too_small": "The listed players alone carry {limit} in bounties.",
    "bounties_need_money": "Bounties are money, and the payouts are percentages. Give the prize "
    "pool.",
    "payouts_may_be_percent": "The payouts add up to 100, and another sum here is money. If they "
    "are percentages, give the prize pool.",
    "bounties_assumed": "Every player is assumed to carry the average bounty, {value}.",
    # Deals
    "set_aside_too_large": "At most {limit} can be left to play for: first prize less second. More "
    "would pay the winner less than the runner-up.",
    "share_above_first": "By “{method:field}”, {count} {count|player gets|players get} more than "
    "the {limit} that first place pays.",
    "share_below_locked": "By “{method:field}”, {count} {count|player gets|players get} less than "
    "the {limit} that everyone has locked up.",
    "offer_count": "The offer has {count} {count|amount|amounts}, and needs one for each of the "
    "{limit} players, in their order.",
    "offer_total": "The offer adds up to {value}, and there is {total} to share.",
    "players_missing": "{count} of the players left {count|is|are} missing: only {limit} are "
    "listed. A deal needs everyone's stack.",
    "tip_too_large": "There is only {limit} to take it from.",
    "amount_needs_money": "The payouts are percentages, and this is money. Fill in "
    "“{other:field}”, or give this as a percentage.",
    "not_by_player": "Give an object with an amount for each row or name.",
    # Pressure and calls
    "win_gains_nothing": "In {count} of these all-ins a win gains nothing, or under a billionth "
    "of the prizes, as when a satellite seat is already locked up.",
    "no_chips_to_risk": "A player without chips has no all-in, so those cells are empty.",
    "no_such_player": "“{text}” is neither a listed name nor a row from 1 to {limit}.",
    "name_not_unique": "Several players are called “{text}”. Give the row instead.",
    "player_has_no_chips": "This player has no chips, or is not dealt in.",
    "same_player": "This must be a different player from “{other:field}”.",
    "poster_needed": "Say which player put in “{other:field}”.",
    "dead_chips_in_hand": "This is for players who have folded, not for you or one who is all-in.",
    "ante_table_too_large": "Every listed player would pay this ante, and a table seats at most "
    "{limit}. List your own table only, and give the number of players left.",
    "bet_under_big_blind": "A bet of {value} is less than the big blind, {limit}. Give the whole "
    "bet, in chips and with any blind.",
    "bet_above_stack": "That is more than the {limit} chips that this player can put in.",
    "third_player_all_in": "The player in row {seat:plain} would be all-in too. A pot of three "
    "needs ranges, not one equity: give the all-in player's range.",
    "player_given_twice": "One player is given two amounts.",
    "ranges_needed": "Two players are all-in. Give a range for each.",
    "too_many_all_in": "{count} other players are all-in, and a pot of at most three can be "
    "priced.",
    "nothing_to_call": "You have already matched the all-in, so there is nothing to call.",
    "call_gains_nothing": "Winning this pot is worth no more than folding, to within a billionth "
    "of the prizes.",
    # A pasted hand
    "hand_not_followed": "Only the stacks could be taken from the pasted hand. Fill in the blinds "
    "and choose the players.",
    "hand_has_no_hero": "The pasted hand does not say which player you are. Choose yourself and "
    "the all-in player.",
    "hero_folded": "In the pasted hand you folded before facing an all-in, so there was no call to "
    "make. To try one, choose an all-in player.",
    "hero_moved_in": "In the pasted hand you went all-in without facing one. Preflop judges "
    "that. To try a call, choose an all-in player.",
    "hero_posted_all_in": "In the pasted hand a blind or an ante put you all-in, so there was no "
    "decision to make.",
    "no_all_in": "In the pasted hand you faced no all-in before the flop. To try one, choose an "
    "all-in player.",
    "caller_has_chips": "In the pasted hand {name} is in the pot with chips left to bet, so a call "
    "would not end the betting. That cannot be priced.",
    "players_behind": "{count} {count|player was|players were} still to act after you, and "
    "{count|is|are} assumed to fold.",
    "blinds_mixed": "The pasted hand has blinds of {small} and {big}, and an ante of {ante}. For "
    "another level, give all three.",
    "antes_differ": "Not every listed player posted the usual ante in the pasted hand, so its pot "
    "cannot be rebuilt. To price it with regular antes, type the stacks and blinds.",
    "all_are_listed": "Everyone left is listed",
    "bounties_need_payouts": "The players carry bounties, which count only beside the prizes. Give "
    "the payouts in money.",
    "chips_alone": "Count chips alone, without the bounties",
    "payouts_are_money": "They are money: the pool is 100",
    "small_blind_above_big": "The small blind is more than the big blind, {limit}.",
    "more_paid_than_entered": "At most {limit} places can be paid: one for each entrant.",
    "pool_too_small": "The pool does not cover {count} {count|prize|prizes} of {value}.",
}
