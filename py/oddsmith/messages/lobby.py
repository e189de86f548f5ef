"""Messages about what stands around a list of stacks or prizes, and what contradicts it."""

TEXTS = {
    # Why a line was left out
    "row_lobby_note": "A title or a lobby's note",
    "row_finished": "A player who has finished",
    "row_money": "Money, not chips",
    # What may change the answer
    "money_among_chips": "{count} {count|line gives|lines give} money instead of chips, starting "
    "with “{text}”, and {count|was|were} left out. If those are chips, remove the currency sign.",
    "maybe_a_total": "“{text}” is counted as a player, though it equals all the other stacks "
    "together. If it is their total, delete it.",
    "maybe_a_note": "“{text}” is counted as one player. If it is a title or a note, delete it.",
    "first_may_be_a_title": "“{text}” is counted as the first amount in the list. If it is a year "
    "or a title, delete it.",
    "scale_may_be_missing": "“{text}” was read as it stands, far below “{next}”. If a k or an M is "
    "missing, add it.",
    "stacks_far_apart": "“{text}” is counted as a player, with far fewer chips than “{next}”. If "
    "one is a title, delete it. If a k or a zero is missing, add it.",
    "figure_in_name": "“{text}” was read as one player with {chips} chips, and its other figure as "
    "part of the name. Keep one stack to a line, and put a colon after the name.",
    "rank_or_thousands": "“{text}” was read as {value}. If the lines are numbered, put a full stop "
    "after each line's number, as in “1. 500”.",
    "maybe_columns": "All {count} figures were read as stacks, though large and small ones come by "
    "turns. If some are places, blinds or bounties, paste the chips alone.",
    "player_twice": "“{text}” is listed twice with the same chips, and counted twice.",
    "hand_bounties_unused": "The hand's bounties are not counted, because the players typed around "
    "it have none.",
    "words_not_counted": "Words between a place and its prize, such as “{text}”, were taken for a "
    "name. Only the amounts are counted.",
    "places_or_prize": "“{text}” was read as a range of places that win {prize} each. For one "
    "place, put a colon after it.",
    "count_or_prize": "“{text}” was read as {count} prizes of {prize}. If it is {prize} prizes of "
    "{count}, put the count first.",
    "unlike_stated_total": "The text states a total of {stated}, and what was read adds up to "
    "{total}. Check that nothing is missing.",
    "unlike_stated_average": "The text states an average of {stated}, and the listed players "
    "average {mean}. Check that nobody is missing.",
    "unlike_stated_players": "The text speaks of {stated} {stated|player|players}, and {count} "
    "{count|was|were} read.",
    "unlike_stated_places": "The text speaks of {stated} paid {stated|place|places}, and {count} "
    "{count|was|were} read.",
    "two_currencies": "Some amounts are in {first} and some in {second}. They were counted as one "
    "currency, so convert them first.",
    "blind_covers_stacks": "A blind or ante of {value} covers every stack. If the stacks are in "
    "big blinds, set the blinds to 0.5 and 1.",
    # Refusals
    "stacks_in_blinds": "The stacks are in big blinds, and the big blind is {value}. Set it to 1, "
    "with the small blind, ante and bets in big blinds too, or give the stacks in chips.",
    "only_notes": "This holds only titles and totals. Paste the list itself too.",
    "chips_and_blinds": "This stack is in big blinds, and others are in chips. Keep to one unit.",
    "bounty_missing": "This player has no bounty, and others have. Type it, or 0.",
    "file_without_stacks": "This file holds no stacks. From HRC, use a hand's settings.json.",
    "file_without_prizes": "This file holds no full list of prizes. Paste them from the lobby.",
}
