"""Messages of the bankroll tools."""

TEXTS = {
    "no_win_rate": "Without a positive win rate ruin is certain in the long run, and no bankroll "
    "is enough.",
    "sample_too_small_for_risk": "This sample leaves a {chance:percent} chance that the true win "
    "rate, less any withdrawals, is not positive, and no bankroll brings the risk below that.",
    # A player's units
    "not_stakes": "“{text}” names no stakes. Write the big blind as 0.5, NL50 or 0.25/0.50.",
    "field_of_another_game": "This is for another kind of game. This one takes “{other:field}”.",
    "hourly_has_no_buy_in": "An hourly rate has no buy-in. Give this sum in money.",
    "money_for_big_blinds": "This counts big blinds per 100 hands, not money. For money an hour, "
    "use the hourly game.",
    "money_for_buy_ins": "This counts buy-ins, not money. Divide the sum by the buy-in.",
    "unit_unlike_win_rate": "This is in another unit than the win rate. Write both in one, or give "
    "the game with its big blind or its buy-in.",
    "buy_in_without_roi": "A buy-in goes with a tournament's “{roi:field}”. For a cash game, give "
    "“{other:field}” instead.",
    "rake_needed": "Fill this in too: rakeback, or a win rate before rake, depends on it.",
    "fee_given_twice": "The buy-in already gives a fee of {value}. Leave this empty.",
    "win_rate_has_no_unit": "The win rate has no unit, and a sum is in money. Give the big blind, "
    "or write the win rate with its currency.",
    "periods_or_hands": "This counts hundreds of hands, and {value} of those is a great many. How "
    "many hands do you mean?",
    "as_hands": "{count} hands",
    "cost_of_another_game": "This is for another kind of game.",
    "fee_needed": "Rakeback depends on the fee. Write the buy-in with its fee apart, as 100+9.",
    # Ladders of stakes
    "lowest_level_not_from_zero": "The lowest level must start from a bankroll of 0.",
    "levels_start_together": "This level starts from the same bankroll as row {other}.",
    "top_level_no_win_rate": "The highest level has no positive win rate, so whatever is won "
    "below it is lost there: ruin is certain in the long run.",
    "level_has_no_suggestion": "No bankroll can be suggested for a level that you do not beat. "
    "Type the one from which you play it.",
    "level_starts_too_low": "This level would start from {value}, and a lower stake from {limit}. "
    "A higher stake must start from a larger bankroll.",
    # Tournaments
    "no_prize": "At least one place must win something.",
    "more_paid_than_entrants": "{count} places are paid, and the field has only {limit}.",
    "roi_beyond_certainty": "This ROI would need a prize in more than every tournament. With all "
    "paid places equally likely, the most is {limit:percent}.",
    "too_many_entries": "The limit is {limit} entries in all, and there are {count}.",
    "prizes_as_shares_of_pool": "The percentages were taken as shares of a prize pool of {pool}: "
    "the entrants times the buy-in.",
    "which_markup": "What does a markup of {value} mean?",
    "markup_over": "{share:percent} over face value",
    "markup_times": "{value} times face value",
    "which_buy_in": "The schedule has several buy-ins. Which one is the bankroll counted in?",
    "first_buy_in": "The first tournament's, {gives}",
    "average_buy_in": "The average, {gives}",
    "prizes_add_up_to_100": "The prizes add up to 100, and the prize pool does not. What are they?",
    "prizes_in_percent": "Percentages of the pool",
    "prizes_in_money": "Money",
    "bankroll_under_one_entry": "This bankroll does not cover an entry of {cost}, which counts as "
    "ruin.",
    "prizes_unlike_pool": "The prizes add up to {total}, and the buy-ins to {pool}.",
    "payouts_made_up": "These figures are for typical payouts. Steeper ones need a larger "
    "bankroll.",
    "loss_chance_margin": "Many results fall too near break-even to tell on which side, so the "
    "chance of loss may be out by up to {margin:percent}. Prizes with fewer digits avoid that.",
}
