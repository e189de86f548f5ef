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
    "win_rate_taken_as_money": "The win rate has no unit, and was taken as money. If it is in "
    "bb/100, give “{other:field}”.",
    "periods_not_hands": "This counts hundreds of hands, so it was read as {value} hands.",
    "rake_needed": "Fill this in too: rakeback, or a win rate before rake, depends on it.",
    "fee_given_twice": "The buy-in already gives a fee of {value}. Leave this empty.",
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
    "fee_not_below_buy_in": "The fee is a part of the buy-in, so it must be below {limit}.",
    "payouts_made_up": "These figures rest on made-up payouts. A structure that pays the top "
    "places more can need twice the bankroll, so paste your own.",
    "no_prize": "At least one place must win something.",
    "more_paid_than_entrants": "{count} places are paid, and the field has only {limit}.",
    "roi_beyond_certainty": "This ROI would need a prize in more than every tournament. With all "
    "paid places equally likely, the most is {limit:percent}.",
    "too_many_entries": "The limit is {limit} entries in all, and there are {count}.",
    "prizes_as_shares_of_pool": "The percentages were taken as shares of a prize pool of {pool}: "
    "the entrants times the buy-in.",
    "prizes_unlike_pool": "The prizes add up to {total}, and the buy-ins to {pool}. Unless there "
    "is an overlay or there are bounties, check the payouts, the entrants and the buy-in. "
    "Percentages need their % sign.",
    "bankroll_under_one_entry": "This bankroll does not cover an entry of {cost}, so the real risk "
    "is higher than the one shown.",
    "buy_ins_of_first": "A buy-in here is the first tournament's, {cost}. The schedule's average "
    "is {average}: to count in that, give the bankroll in money.",
    "markup_unusual": "At this markup a backer pays {value} times face value. For 20% over it, "
    "write 1.2.",
    "loss_chance_margin": "Many results fall too near break-even to tell on which side, so the "
    "chance of loss may be out by up to {margin:percent}. Prizes with fewer digits avoid that.",
}
