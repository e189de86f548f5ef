"""Messages of the crash tools that hash nothing: odds, plausibility and systems."""

TEXTS = {
    # Targets and stakes
    "target_between_cents": "Multipliers move in steps of 0.01, so this was taken as {value}.",
    "target_above_cap": "No round goes above {limit}×, so a bet at this target always loses.",
    "crash_stake_above_bankroll": "The bet is more than the bankroll.",
    "crash_stake_above_limit": "The bet is more than the table limit.",
    "crash_stake_too_small": "The bankroll may hold at most {limit} bets.",
    # A pasted history
    "too_few_rounds_to_judge": "At least {limit} rounds are needed, and there {count|is|are} "
    "{count}.",
    "too_many_rounds_to_judge": "The limit is {limit} rounds.",
    "not_a_crash_point": "“{text}” is not a crash point. That is a multiplier from 1.00 up, or "
    "0.00 for an instant crash.",
    "history_column_unknown": "It is not clear which column holds the crash points. Head it "
    "“multiplier”, or paste that column alone.",
    "history_row_too_long": "This row has more cells than the table has columns. A decimal comma "
    "may have split a number.",
    "history_round_conflict": "Round {text} is listed twice, with different multipliers.",
    "history_rounds_repeated": "{count} {count|row repeats|rows repeat} an earlier round, which "
    "was counted once.",
    "history_has_gaps": "The round numbers have gaps. The checks hold only if the missing rounds "
    "were not left out for their results.",
}
