"""Hand histories, and their review."""

TEXTS = {
    "hand_unknown_room": "This hand is from a room whose histories are not known here.",
    "hand_other_game": "This hand is neither hold'em nor Omaha.",
    "hand_cut_off": "The hand is cut off before its end.",
    "hand_not_understood": "This part of the hand was not understood: “{text}”.",
    "hand_seats": "The hand does not seat two to ten different players.",
    "hand_no_blinds": "The hand does not show who posted the blinds.",
    "hand_uneven_antes": "Some players paid the ante and others did not.",
    "hand_unseated_player": "“{text}” plays in the hand, but has no seat in it.",
    "hand_above_stack": "“{text}” bets more chips than the seat lines give them.",
    "hand_move_missing": "A move by “{text}” is missing, or out of turn.",
    "hand_wrong_amount": "A bet by “{text}” does not fit the bets before it, or their stack.",
    "hand_unbalanced": "The hand states a pot of {stated}, but its bets come to {counted}.",
    "last_hand_cut_off": "The last hand is cut off among its seats. Delete it, or paste it whole.",
    "hands_left_out": "{count} {count|hand or file was|hands or files were} not read.",
    "hand_unfinished": "The hand stops before its end, so its pot could not be checked.",
    "no_hands_in_file": "No hand history or tournament summary was found in this.",
    "no_hands": "No hand was found. Give the history files that the poker room saves.",
    "too_many_files": "There are more than {limit} files. Take fewer at a time.",
    "zip_unreadable": "A zip is damaged or locked. Download it again, or unpack it yourself.",
    "too_many_hands": "There are more than {limit} hands. Take fewer files at a time.",
    "review_cash_game": "A cash game.",
    "review_other_game": "Not no-limit hold'em.",
    "review_no_hero": "Your cards are not shown.",
    "review_no_decision": "You had nothing to decide: a walk, or all-in from the blind.",
    "review_not_push_or_fold": "Someone limped or made a small raise.",
    "review_deep": "The stacks were too deep.",
    "review_beyond_model": "There was a straddle, or the blinds took four stacks.",
    "review_duplicate": "The same hand was there already.",
    "review_field_misfit": "The table does not fit the players, chips or bounties that you gave.",
    "review_misfits": (
        "{count} {count|hand was|hands were} skipped: the table does not fit the players, chips "
        "or bounties that you gave."
    ),
    "review_in_chips": (
        "{count} {count|tournament has|tournaments have} no prizes, and so {count|is|are} judged "
        "in chips."
    ),
    "review_prizes_assumed": (
        "In {count} {count|tournament|tournaments} the prizes are assumed from the entrants and "
        "the pool."
    ),
    "review_one_table": (
        "In {count} {count|tournament|tournaments} your table is taken to be the whole field."
    ),
    "review_field_unknown": (
        "{count} {count|tournament is|tournaments are} judged in chips, for want of the chips in "
        "play or your finishing place."
    ),
    "review_payouts_shared": "These payouts are used for {count} different tournaments.",
    "review_bounties_needed": (
        "“{name}” is a knockout ({count} in all). Bounties count only beside prizes in "
        "money: add the tournament’s summary, or give its prizes and its starting bounty."
    ),
    "review_without_bounties": "Judge without the bounties",
    "review_whole_or_half": (
        "Are the bounties that you typed whole, or the half that a knockout pays in cash?"
    ),
    "review_cash_half": "The cash half, as GGPoker’s table shows it",
    "review_whole": "The whole bounty",
    "review_who_is_hero": "The log shows your cards, but not your name. Which player are you?",
    "review_hero_is": "{name}",
    "review_not_solved": "This is not what an earlier reply gave as solved.",
    "review_no_such_part": "There are only {limit} parts.",
    "drill_not_a_hand": "“{text}” is not a hand. Write AJs, KQo or 77.",
    "drill_no_spot": "Nobody has a decision here.",
    "review_no_such_tournament": "No hand is from tournament {text}.",
    "review_tournament_twice": "A tournament is listed twice.",
}
