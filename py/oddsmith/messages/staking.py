"""Messages of the betting tools."""

TEXTS = {
    "bet_has_no_edge": "This bet has no edge: it must win more than {needed:percent} of the time "
    "to make money. Kelly stakes nothing, and no way of staking turns it into a winner.",
    "no_true_edge": "At this true edge the bet makes no money, whatever the stake.",
    "edge_above_certainty": "An edge of {value:percent} would need a chance of winning above 100%. "
    "At these odds the most is {limit:percent}.",
    "stake_above_bankroll": "That stakes {value:percent} of the bankroll at once, which is more "
    "than there is.",
    "stake_above_kelly": "This stake is above the Kelly stake of {kelly:percent}. Beyond Kelly, a "
    "larger stake brings more risk and less growth in the long run.",
    "group_above_kelly": "Bets that move together act as one larger bet. In these groups the Kelly "
    "stake is only about {kelly:percent} a bet, and this stake is above it.",
    "stake_held_by_maximum": "The maximum stake holds you back from the very first bet.",
    "ruin_out_of_reach": "A share of the current bankroll never takes all of it, so this loss "
    "cannot happen. Choose the loss at which you would stop.",
    "group_above_bets": "A group cannot hold more than all {limit} {limit|bet|bets}.",
    "correlation_without_group": "A correlation changes nothing until bets are placed in groups.",
    "too_many_bet_paths": "Bets × paths may be at most {limit}. For this many bets, use up to "
    "{paths} paths.",
    "no_exact_staking": "There is no exact figure for this maximum stake or these groups, so the "
    "chances and bankrolls are simulated.",
    # Prices
    "cents_out_of_range": "“{text}” is not a price: a contract costs more than 0¢ and less than "
    "100¢.",
    "not_hong_kong_odds": "“{text}” is not a Hong Kong price: those are above 0, like 0.91.",
    "not_indonesian_odds": "“{text}” is not an Indonesian price: those look like 1.50 or -1.10, "
    "and never lie between -1 and 1.",
    "not_malay_odds": "“{text}” is not a Malay price: those lie between -1 and 1, like 0.91 or "
    "-0.67, and are never 0.",
    "which_odds": "Which kind of price is “{text}”?",
    "odds_as_american": "American: +{text}",
    "odds_as_cents": "A contract's price: {text}¢",
    "odds_as_decimal": "Decimal odds of {text}",
    # Sharp lines, pushes, parlays and hedges
    "line_lacks_outcome": "These odds imply chances that add up to only {total:percent}, so an "
    "outcome seems to be missing. List them all, the draw too.",
    "line_is_several": "These odds imply chances that add up to {total:percent}, too much for one "
    "market. List only the prices of one, or put commas between a parlay's legs.",
    "line_margin_high": "A margin of {margin:percent} is high for a sharp line, so the fair chance "
    "depends much on how it is removed.",
    "line_too_long": "The odds of one market may take at most {limit} characters.",
    "outcome_not_in_line": "The line has only {limit} outcomes.",
    "additive_below_zero": "The additive method takes more from a long shot in this line than its "
    "whole chance. Choose another method.",
    "line_is_whole": "These odds imply chances that add up to only {total:percent}. Is every "
    "outcome listed? If not, add the missing one.",
    "line_is_whole_yes": "Yes, these are all",
    "which_outcome": "Your price of {odds} is far from the sharp price of the chosen outcome. "
    "Which outcome is it for?",
    "as_outcome": "No. {number}, at {odds}: an edge of {edge:percent}",
    "edge_rare": "An edge of {edge:percent} over a sharp line is very rare. A bookmaker may void "
    "such a bet as a pricing error.",
    "edge_impossible": "No chance of winning gives this edge at these odds.",
    "push_needs_chance": "Give the chance of landing on the line, or a sharp line of three prices "
    "with the draw in the middle.",
    "push_given_twice": "A line of three prices gives this chance itself. Leave this empty, and "
    "say what the push does.",
    "push_is_outcome": "The middle price is the draw, on which this bet pushes. Choose outcome 1 "
    "or 3.",
    "push_too_likely": "The bet's other figures leave no room for a push this likely. The win "
    "chance is that of a full win.",
    "parlay_without_pushes": "A parlay is priced only with legs that win or lose in full.",
    "parlay_outcome": "In a parlay, list each leg's selection first, and leave this at 1.",
    "legs_independent": "This prices legs on different matches. Legs on one match are not "
    "independent, and their chances cannot be multiplied.",
    "lay_has_one_price": "A lay has one price: the exchange's for your own selection.",
    "hedge_returns_nothing": "Backing all of these costs at least as much as it returns. List only "
    "the outcomes on which your bet loses.",
    # The bet slip
    "slip_needs_header": "A pasted slip starts with a line that names its columns: “Odds”, and "
    "“Chance”, “EV %”, “Fair odds” or “Sharp line”. It may add “Bet”, “Match”, “Side”, "
    "“Commission” and “Placed”.",
    "slip_row_too_long": "This row has more cells than the header. A comma in a name or a number "
    "may have split one.",
    "slip_chances_over_one": "The chances in “{event}” add up to {total:percent}, and only one of "
    "its outcomes can win. Lower them. If these bets can win together, mark them as on one match "
    "instead.",
    "slip_two_chances": "“{name}” has another chance in an earlier row of this event. For a lay "
    "too, give the chance that the selection wins.",
    "slip_has_no_edge": "No bet on this slip has an edge at its price.",
    "slip_arbitrage": "“{event}” is an arbitrage: while its prices last, they can lock in "
    "{profit:percent} of what is staked. These stakes aim at growth, and need not lock it in.",
    "slip_above_kelly": "Beyond full Kelly, larger stakes bring more risk and less growth in the "
    "long run.",
    "slip_risks_nearly_all": "These stakes can lose {total:percent} of the bankroll in one day. A "
    "smaller Kelly multiple or a limit on the day's loss lowers that.",
    "placed_above_bankroll": "The bets already placed risk {placed}, which leaves nothing of this "
    "bankroll. Count their stakes as part of it.",
    "placed_leave_no_room": "The bets already placed can lose {placed}. That is all that your "
    "Kelly multiple or your limit allows, so no risk is added.",
    "slip_which_odds": "Which column holds the odds that you get?",
    "slip_which_chance": "Which column says how good each bet is?",
    "slip_which_extra": "Does another column change these bets?",
    "slip_column_odds": "“{text}”",
    "slip_column_win_probability": "“{text}” is the chance",
    "slip_column_fair_odds": "“{text}” is the fair odds",
    "slip_column_edge": "“{text}” is the edge",
    "slip_column_side": "“{text}” says back or lay",
    "slip_column_placed": "“{text}” is a stake already placed",
    "slip_column_commission": "“{text}” is the commission",
    "slip_column_push_probability": "“{text}” is the chance of a push",
    "slip_column_push_is": "“{text}” says what a push does",
    "slip_terms": "A bet says “{text}”. The slip sizes only bets of your own money that pay their "
    "odds, so a boost must be in the odds. What of such bets?",
    "slip_terms_plain": "They are my money, and pay the odds shown",
    "slip_terms_skip": "Leave them out",
    "slip_none_left": "No bet is left to size.",
    "slip_differ": "In row {bet}, “{text}” is not what the odds and the chance give. Which counts?",
    "slip_differ_chance": "The chance, or the fair odds",
    "slip_differ_edge": "The edge",
    "slip_no_column": "No, leave the others out",
    "slip_total": "The row “{text}” has a price, but is named like a summary. Delete it, or name "
    "the bet in full: “Total 47.5”.",
    "slip_unit": "How is the column “{text}” written? An amount of money cannot be used.",
    "slip_unit_percent": "In percent: 0.5 is 0.5%",
    "slip_unit_fraction": "As a fraction: 0.5 is 50%",
    "slip_unit_return": "With the stake: 105% is an edge of 5%",
    "slip_unit_multiple": "With the stake: 1.05 is an edge of 5%",
    "slip_event": "Several bets share an event. Can they win together?",
    "slip_event_match": "Yes, an event is a match",
    "slip_event_one_winner": "No, only one of them can win",
    "slip_side": "Is “{text}” a lay?",
    "slip_side_lay": "Yes, and its chance is that the selection wins",
    "slip_side_back": "No, that is the selection's name",
    "slip_selection": "Rows {rows} look alike. Are they bets on one selection?",
    "slip_selection_one": "Yes, on one",
    "slip_selection_several": "No, on different ones",
    "slip_hedge": "Do rows {rows} hedge each other?",
    "slip_hedge_yes": "Yes, only one of them can win",
    "slip_hedge_no": "No, they can win together",
    "slip_push": "How is “{text}” settled if it lands on the line?",
    "slip_push_refund": "Stake returned",
    "slip_push_half_won": "Half won, as at +0.25",
    "slip_push_half_lost": "Half lost, as at −0.25",
    "slip_which_push": "The bets of “{event}” must push on one outcome. Give them one chance of "
    "it, and name a bet on that outcome “Draw”; or mark them as on one match instead.",
    "slip_edge_rare": "The edge is far above what bettors usually find in these rows, and the "
    "stakes rely on it: {rows}.",
    "slip_margin_high": "The sharp line's margin is above 10% in these rows, so the chance depends "
    "much on how it is removed: {rows}.",
}
