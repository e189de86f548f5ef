"""Messages of the ICM tools, and of the readers of stacks and payouts."""

TEXTS = {
    # Stacks
    "no_chips_in_line": "No chip count was found in “{text}”. Write it as “Otter: 5000”.",
    "list_too_long": "This is too long for a list of at most {limit} entries.",
    "no_seats": "This hand has no seat lines with chips. Copy it from its first line.",
    "which_chips_column": "More than one column could hold the chips. Head the right one “Chips”, "
    "or paste only names and chips.",
    "nobody_has_chips": "At least one player must have chips.",
    "line_not_counted": "“{text}” was taken for a heading or a total, and left out.",
    "name_or_chips": "“{text}” was read as {chips} chips. If some of those digits belong to the "
    "name, put a colon after the name.",
    "only_one_player": "Only one player was read. Put each player on a line of their own.",
    "stacks_before_hand": "These are the stacks before the hand was played.",
    "last_hand_used": "The text holds several hands, and the last one was used.",
    "one_table_only": "A hand shows one table only. If more players are left, add the rest of the "
    "field.",
    # The rest of the field
    "chips_at_other_tables": "The structure has {total} chips in play, and the listed players hold "
    "{listed}. They were taken as everyone left: if there are more, give the players left.",
    "fewer_left_than_listed": "The list already has {count} {count|player|players}. Count them "
    "among the players left.",
    "players_left_needed": "Fill this in too: “{other:field}” means nothing without it.",
    "no_chips_for_field": "That makes {total} chips in play, and the listed players already hold "
    "{listed}. Nothing is left for the others.",
    "field_chips_unused": "Every player left is listed, so their own {listed} chips were used.",
    "field_dwarfs_listed": "The unlisted players would hold {value} chips each, and the largest "
    "listed stack is {limit}. Check that both are in chips, or both in big blinds.",
    "field_generated": "The stacks of {count} unlisted {count|player|players} are assumed, not "
    "known.",
    # Payouts
    "not_a_payout": "“{text}” is not a place with one prize. Write it as “1st 900” or “4-6: 70”.",
    "not_places": "“{text}” is not a range of places.",
    "place_twice": "Place {place:plain} has two prizes.",
    "place_missing": "Place {place:plain} has no prize. List every place from the first.",
    "which_prize_column": "More than one column could hold the prizes. Head the right one “Prize”, "
    "or paste only places and prizes.",
    "mixed_prize_units": "The amounts mix {first} and {second}. Keep to one unit.",
    "first_structure_used": "The file holds {count} {count|structure|structures}, and the first "
    "was used: “{text}”.",
    "structure_gaps": "The file skips some places. Each was given the prize listed above it: "
    "compare it with the lobby.",
    "no_prize_left": "None of the places still to be decided pays anything.",
    "spare_prizes": "{count} {count|prize is|prizes are} beyond the number of players, so "
    "{count|it was|they were} taken as already paid and left out.",
    "prizes_rise": "Place {place:plain} pays more than the place above it. Prizes are read from "
    "first place down.",
    "payouts_not_percent": "The payouts are already amounts of money. Leave this empty, or write "
    "them as percentages.",
    "percent_total": "The percentages add up to {total:percent}, not 100%.",
    "too_many_for_places": "The chance of each place is given for at most {limit} players, and "
    "there are {count}.",
    "equity_sum_off": "The equities miss the pool by {share:percent} of it, which is a fault in "
    "Oddsmith. Do not rely on them.",
    "pool_without_payouts": "Without payouts the prize pool is not used, and only chips count.",
    "paid_in_incomplete": "Give both the number and the price.",
    # Bounties
    "bounty_count": "There {count|is|are} {count} {count|bounty|bounties} for {limit} players. "
    "Give one for each, in the order of the stacks.",
    "bounty_pool_too_small": "The listed players alone carry {limit} in bounties.",
    "bounties_need_money": "Bounties are money, so the prizes must be too. Give the payouts as "
    "amounts, or as percentages with the prize pool.",
    "bounties_not_counted": "The pasted bounties were not counted. Give the payouts as amounts, or "
    "as percentages with the prize pool.",
    "bounty_kind_needed": "The pasted bounties were not counted. To count them, give the share "
    "that a knockout pays: 50% if they are progressive, 100% if plain.",
    "payouts_may_be_percent": "The payouts add up to 100, and were taken as money, like the "
    "other sums. If they are percentages, write them with % and give the prize pool.",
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
    "player_has_no_chips": "This player has no chips.",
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
    "narrow_three_way": "Against two players the equities are estimates. With a range under "
    "{share:percent} of hands, they can be several points off.",
    "player_given_twice": "One player is given two amounts.",
    "ranges_needed": "Two players are all-in. Give a range for each.",
    "too_many_all_in": "{count} other players are all-in, and a pot of at most three can be "
    "priced.",
    "nothing_to_call": "You have already matched the all-in, so there is nothing to call.",
    "call_gains_nothing": "Winning this pot is worth no more than folding, to within a billionth "
    "of the prizes.",
    "bounty_not_covered": "You do not cover this player, so the bounty cannot be won in this hand.",
    "bounty_needs_money": "The payouts are percentages, and a bounty is money. Fill in "
    "“{other:field}”.",
    # A pasted hand
    "hand_not_followed": "Only the stacks could be taken from the pasted hand. Fill in the blinds "
    "and choose the players.",
    "hand_has_no_hero": "The pasted hand does not say which player you are. Choose yourself and "
    "the all-in player.",
    "hero_folded": "In the pasted hand you folded before facing an all-in, so there was no call to "
    "make. To try one, choose an all-in player.",
    "hero_moved_in": "In the pasted hand you went all-in without facing one. Push/fold judges "
    "that. To try a call, choose an all-in player.",
    "hero_posted_all_in": "In the pasted hand a blind or an ante put you all-in, so there was no "
    "decision to make.",
    "no_all_in": "In the pasted hand you faced no all-in before the flop. To try one, choose an "
    "all-in player.",
    "caller_has_chips": "In the pasted hand {name} is in the pot with chips left to bet, so a call "
    "would not end the betting. That cannot be priced.",
    "players_behind": "{count} {count|player was|players were} still to act after you, and "
    "{count|is|are} assumed to fold.",
    "hand_blind_left_out": "The pasted hand has {value} as “{other:field}”, which is not in this "
    "pot. Once the all-in player is chosen, the hand gives only the stacks: fill this in.",
    "blinds_mixed": "The pasted hand has blinds of {small} and {big}, and an ante of {ante}. Those "
    "that you did not type are still the hand's. For another level, give all three.",
    "antes_differ": "Not every listed player posted the usual ante in the pasted hand, so the pot "
    "differs a little from the real one.",
}
