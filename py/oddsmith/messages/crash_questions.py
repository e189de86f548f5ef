"""The questions about a crash paste, their choices, and the refusals of a list of bets."""

TEXTS = {
    "which_site": "These values alone do not settle the site. Which is it?",
    "site_is": "{scheme}",
    "site_is_custom": "My custom scheme",
    "site_is_unlisted": "Another site",
    "which_era": "This site has changed its formula over the years. When was the round played?",
    "era": "{scheme}",
    "era_first": "{scheme}: rounds from {first}",
    "era_last": "{scheme}: rounds up to {last}",
    "era_first_last": "{scheme}: within rounds {first} to {last}",
    "which_seed": "There are several hashes here. Which is the round’s own seed?",
    "which_crash_points": "Which of these are the crash points?",
    "crash_column": "{gives}",
    "which_crash_point": "What does the crash point “{text}” mean?",
    "which_edge": "What is this game’s house edge? Its rules may give it as an RTP.",
    "edge_is": "{value:percent} (RTP {limit:percent})",
    "which_bet_column": "What does the column “{text}” hold?",
    "which_bet_column_multiplier": "The multiplier at which I cashed out",
    "which_bet_column_amount": "The money that came back",
    "which_bet_column_gross": "All that came back, the stake included",
    "which_bet_column_net": "The profit, without the stake",
    "crash_bet_unreadable": "“{text}” is no settled bet: it needs a stake, and either a loss or "
    "more than the stake back. Correct it, or leave it out.",
    "leave_crash_bet_out": "Leave it out",
    "crash_bet_left_out": "You chose to leave it out.",
    "bets_need_columns": "Your bets need a header line that names the stake and what came back, "
    "such as “Stake, Auto cash-out, Payout”.",
    "crash_bets_in_two_currencies": "These bets are in different currencies ({text}), so they "
    "have no total. Paste each currency’s bets alone.",
    "crash_bets_of_several_players": "These are the bets of several players, so they have no "
    "total. Paste only your own.",
}
