"""Questions and messages about pasted stacks and prizes."""

TEXTS = {
    "row_lobby_note": "A title, a total or a lobby's note",
    "row_finished": "A player who has finished",
    "row_no_entry": "Left out as you chose",
    "count_line": "Count it",
    "leave_line_out": "Leave out “{text}”",
    "line_may_be_a_note": "“{text}” could be a title or a note. Does it belong to the list?",
    "line_after_label": "“{text}” stands under a label, and could be its figure. Does it belong to "
    "the list?",
    "line_may_be_a_total": "“{text}” equals all the other stacks together. Is it a player?",
    "line_may_be_the_average": "“{text}” equals the average of the other stacks. Is it a player?",
    "is_a_player": "“{text}” is a player",
    "line_may_repeat": "“{text}” and “{other}” have the same chips. Is each a player?",
    "player_twice": "“{text}” is listed twice. Is it a second player?",
    "figure_in_name": "“{text}” has two figures. Is it one player, whose chips are the last? If "
    "not, write it as “Otter: 5000”.",
    "name_or_chips": "Where does the name end in “{text}”?",
    "ranks_or_not": "The list could be numbered. Which are the amounts?",
    "which_scale": "“{text}” has no k or M, and others have. How much is it?",
    "money_among_chips": "“{text}” gives money, and other lines give chips. What is the money?",
    "money_among_chips_prize": "A finished player's prize",
    "money_among_chips_chips": "Chips",
    "which_chips_column": "Which of these are the chips?",
    "which_bounty_column": "Are any of these the bounties?",
    "which_bounty_column_none": "No bounties",
    "which_prize_column": "Which of these are the prizes?",
    "which_places": "Which places does “{text}” pay, and how much each?",
    "prizes_reversed": "These prizes rise. Which is their order from first place down?",
    "which_structure": "The file holds several tournaments. Which is yours?",
    "unlike_stated_total": "The text states a total of {stated}, and the list adds up to {found}. "
    "Add what is missing, or confirm the list.",
    "unlike_stated_average": "The text states an average of {stated}, and the listed players "
    "average {found}. Add the players left, or confirm the list.",
    "unlike_stated_players": "The text says that the players left are {stated}, and it lists "
    "{found}. Correct the list, or confirm it.",
    "unlike_stated_places": "The text says that the paid places are {stated}, and it lists "
    "{found}. Add what is missing, or confirm the list.",
    "list_is_right": "Use the list as it is",
    "two_currencies": "Some amounts are in {first} and some in {second}. Convert them to one "
    "currency.",
    "stacks_in_blinds": "The stacks are in big blinds, and the big blind is {value}. Set it to 1, "
    "with the small blind, ante and bets in big blinds too, or give the stacks in chips.",
    "only_notes": "This holds only titles and totals. Paste the list itself too.",
    "chips_and_blinds": "This stack is in big blinds, and others are in chips. Keep to one unit.",
    "bounty_missing": "This player has no bounty, and others have. Type it, or 0.",
    "file_without_stacks": "This file holds no stacks. From HRC, use a hand's settings.json.",
    "file_without_prizes": "This file holds no full list of prizes. Paste them from the lobby.",
    "hand_room_not_read": "This hand is from a room whose histories are not known here. Paste only "
    "its seat lines from before the deal, or type the stacks.",
    "which_chips_column_all": "Every figure is a stack",
    "which_column": "Several columns have a header of this kind. Which is meant?",
    "blind_covers_stacks": "A blind or ante of {value} is more than all the stacks together. Give "
    "both in one unit: in big blinds, the blinds are 0.5 and 1.",
    "two_tables": "This holds two tables with different headers. Paste only the one that belongs "
    "here.",
    "prize_may_be_a_total": "“{text}” could be the total of the prizes. Is it a prize?",
}
