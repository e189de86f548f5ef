"""Messages of the tools that read a player's own results."""

TEXTS = {
    # Refusals
    "log_bad_columns": "Give the columns as an object, such as one with “profit” set to a header "
    "or to a column's number.",
    "log_no_such_role": "No column can be taken for “{text}”.",
    "log_no_such_column": "The table has no column “{text}”.",
    "log_needs_profit": "No column was recognised as the result. Choose the profit, or the buy-in"
    " with the cash-out or prize.",
    "log_needs_volume": "Cash sessions need their length. Choose the column of hands, of hours, "
    "or of start and end times, or ask for the win rate per session. If these are tournaments, "
    "say so under “{other:field}”.",
    "log_needs_buy_in": "Tournaments need their cost. Choose the column of buy-ins.",
    "log_needs_outcome": "No column was recognised as the outcome. Choose the profit, the payout,"
    " or the settlement with the odds.",
    "log_needs_stake": "No column was recognised as the stake. Choose it.",
    "log_no_results": "No row holds a result that can be counted.",
    "log_only_refunds": "Every settled bet was refunded, so there is no yield.",
    "log_mostly_unread": "Most rows could not be read: {count}, starting at line {line}. Check "
    "which column is taken for what.",
    "log_contradicts": "In {count} rows, starting at line {line}, the amount contradicts the "
    "settlement. Check whether that column is the profit, or the payout with the stake in it.",
    "log_scales_differ": "The losses are far from the stakes. Check that both columns are in "
    "money or both in units, and that lay bets are marked.",
    "log_odds_contradict": "In {count} rows, starting at line {line}, the win is not what the odds "
    "and the stake give. Check these columns and the odds format. If the profit is right, take no "
    "column for the odds.",
    "log_odds_unread": "{count} won {count|bet has|bets have} no readable odds, starting at line "
    "{line}, so the losses would outweigh the wins. Check the odds and their format.",
    "log_export_incomplete": "This looks like an export from {name}, but not one that holds whole "
    "results. Export the settled results with all their columns, or choose the columns yourself.",
    "log_other_game_only": "The log has no rows of this game.",
    "log_no_hands": "The log does not say how many hands were played.",
    "log_no_hours": "The log does not say how long the sessions were.",
    "log_bad_rates": "“{text}” is not a rate. Write each as a currency and its worth: EUR 1.08; "
    "GBP 1.27.",
    "log_no_such_currency": "The log has nothing in {text}, only in {found}. Choose one of those,"
    " or give rates.",
    "log_currency_needed": "Every currency in the log has a rate. Name the one that the rates "
    "lead into.",
    "log_too_many_draws": "Bets times paths may be at most {limit}.",
    # Warnings
    "log_rows_unread": "{count} {count|row|rows} could not be read, starting at line {line}. The "
    "figures leave {count|it|them} out, and so may be too good or too bad.",
    "log_mixed_currencies": "Only {currency} is counted: {count} {count|row|rows} in {others} "
    "{count|is|are} left out. To count all, fill in “{other:field}”.",
    "log_converted": "Amounts in {others} were converted to {currency}, multiplied by the rate "
    "that you or the log gave.",
    "log_bare_amounts": "{count} {count|row names|rows name} no currency, and {count|was|were} "
    "taken to be in {currency} like the rest.",
    "log_taken_day_first": "The dates can be read two ways. Day first fits the log better, and "
    "was taken.",
    "log_taken_month_first": "The dates can be read two ways. Month first fits the log better, "
    "and was taken.",
    "log_dates_unread": "{count} {count|date|dates} could not be read, such as “{text}” in line "
    "{line}. Such a row counts, and keeps its place in the file.",
    "log_no_stakes": "Most sessions state no stakes, so the figures are in money and hold only if"
    " you kept to one stake. For big blinds, fill in “{other:field}”.",
    "log_hands_estimated": "Hands were estimated from the hours and the log's hands per hour.",
    "log_few_sessions": "From fewer than 30 sessions the deviation is only a rough estimate.",
    "log_deviation_unlikely": "A deviation of {value} big blinds is unlike any real game's. Check "
    "that the stakes were read rightly, and are in the same currency and unit as the results: "
    "25/50 in cents is 0.25/0.50.",
    "log_few_tournaments": "This few tournaments seldom hold their share of big wins, so your "
    "true deviation is probably higher.",
    "log_field_assumed": "The log gives no field sizes, so the range allows for winning a "
    "tournament of {count} players. Change that in “{other:field}”.",
    "log_no_losses": "No row shows a loss, so there is no verdict. Check that losses are logged, "
    "and that the profit column does not hold cash-outs or prizes.",
    "log_fee_unclear": "The loss in line {line} is the buy-in without its fee. If the profit "
    "leaves fees out, take that column as the profit before fees. If the buy-in includes the fee, "
    "take no column for fees.",
    "log_re_entries_assumed": "With re-entries, the result is assumed to count every buy-in and "
    "no fee, so each entry's fee was taken off. This is not confirmed.",
    "log_few_bets": "With fewer than 100 bets, the simulated future mostly repeats your luck so "
    "far.",
    "log_one_sided": "The future is not simulated, because the log needs both a win and a loss.",
    "log_odds_missing": "{count} {count|bet has|bets have} no readable odds. The result counts, "
    "and the average odds leave {count|it|them} out.",
    "log_unit_stakes": "The log has no stakes, so every bet counts as one unit.",
    "log_percent_stakes": "Stakes are percentages, so 1% counts as one unit of a bankroll that "
    "never changes. Every sum here is in those units, and that bankroll is 100.",
    "log_special_bets": "Bets marked “{text}” were settled as plain bets. Add a profit column to "
    "count what they really paid.",
    "log_placed_unclear": "Bets marked “Placed” were taken as still open. If it means that a horse "
    "was placed, log them as lost or give their profit, or the yield is too high.",
    "log_empty_payouts": "A bet with an empty payout was taken as lost. Delete any that are still"
    " open.",
    "log_profit_has_stake": "The odds show that “{text}” includes the stake, so the stake was "
    "taken off.",
    "log_payout_lacks_stake": "The odds show that “{text}” does not include the stake, so wins "
    "were taken as profit.",
    "log_losses_unlike_stakes": "Most losses do not equal their stakes. Check that the stake is "
    "all that was at risk, in the same units as the profit.",
    "log_column_unread": "The column “{text}” is not counted. If it changes your results, check "
    "the total.",
    "log_empty_cash_outs": "A session with an empty cash-out was taken as losing all that was "
    "paid in.",
    "log_several_a_row": "A row holds several tournaments, and “{text}” was taken as the price "
    "of one. If it is their total, take no column for the number of tournaments.",
    "log_commission_rate": "“{text}” was read as a rate, and taken off the wins that did not "
    "include it.",
    "log_commission_amount": "“{text}” was read as money, and taken off the results that did not"
    " include it.",
    "log_commission_unclear": "The odds cannot show whether the result in line {line} includes "
    "its commission. Such results were taken as they are.",
    "log_odds_differ": "In {count} {count|row|rows}, starting at line {line}, the win is not what "
    "the odds and the stake give, as after a cash-out or a boost. The logged amount was counted.",
    "log_profit_differs": "In {count} {count|row|rows}, starting at line {line}, the profit is not "
    "what came back less what was paid in. The logged profit was counted.",
    "log_total_differs": "The log states a total of {stated}, but its rows add up to {found}. "
    "Check for rows that are missing or left out.",
    "log_per_session": "The rows were taken as cash sessions. With no hands or hours, the win rate "
    "is per session, which the calculator cannot use.",
    "log_taken_american": "All the odds are whole numbers from 100 up, so they were read as "
    "American: {text} is +{text}.",
    "log_contract_prices": "“{text}” was read as the price of a contract that pays 1, as in a "
    "prediction market.",
    "log_wins_unlikely": "{count} bets won where their odds expect {value}. Check the odds and "
    "their format, and that no losses are missing.",
    "log_rows_below": "{count} {count|row|rows} under the table, from line {line}, "
    "{count|starts|start} with a label and {count|is|are} not counted.",
    "log_ids_repeat": "{count} {count|row repeats|rows repeat} a value of “{text}”, and all are "
    "counted. If they are copies or the legs of one bet, keep one row of each.",
    "log_rebuys_counted": "Each rebuy or re-entry was taken to cost “{text}” once more. If that "
    "column holds them already, take no column for them.",
    "log_rebuys_included": "“{text}” was taken to hold the rebuys and re-entries already.",
    "log_fee_added": "The fee was added to the buy-in. If the buy-in holds it already, take no "
    "column for fees.",
    "log_fee_included": "“{text}” was taken to hold the fee already.",
    "log_counts_as_money": "“{text}” holds only small whole numbers, and was read as money. If it "
    "is a count or a place, change which column is taken for what.",
    "log_money_as_counts": "“{text}” was read as a count, each costing one buy-in. If it is money, "
    "choose that column as the cost of rebuys.",
    "log_entries_as_field": "“{text}” was read as the size of the field. If it counts your own "
    "entries, change which column is taken for what.",
    "log_running_volume": "“{text}” only grows from one end of the log to the other, and all its "
    "rows were added up. If it is a running total, give each row's own figure instead.",
    "log_decimal_hours": "“{text}” was read as decimal hours, so 4.30 is 4 hours 18 minutes. If it "
    "holds hours and minutes, or parts of a day, write them as 4:30.",
    "log_other_game_named": "Line {line} says “{text}”, and was counted as a cash session. Delete "
    "any rows of other games, or name each row's game in a column “Type”.",
    "log_remark_unread": "Line {line} says “{text}”. Remarks are not counted: if one changes what "
    "you paid or got back, put that in a column.",
    "log_picks_as_stakes": "“{text}” was taken as the stake. If it holds handicaps, totals or "
    "picks, choose another column for the stake, or none.",
    "log_long_session": "The row in line {line} lasts {value} hours. If it is one session, check "
    "the unit, or add am and pm to its times.",
    "log_shares_sold": "Some of your action was sold. The profit is your own part, but buy-ins and "
    "stakes count in full, so this is not the ROI or win rate of your play.",
    "log_taken_decimal": "Plain numbers such as {value} were read as decimal odds. Write a "
    "fraction in full, as 3/1, or choose the “{other:field}”.",
    "log_flat_stakes": "The log has no stakes. Every loss is {value}, so that was taken as the "
    "stake of every bet.",
    "log_win_lacks_stake": "With no odds to check it by, “{text}” was taken as the profit of a "
    "win, without the stake.",
    "log_payout_has_stake": "With no odds to check it by, “{text}” was taken to include the stake.",
    "log_before_commission": "Betfair lists each bet before commission, so your true result is "
    "lower. Fill in “{other:field}” to take it off each win.",
    "log_free_bets_paid": "Bets with a stake of zero have no yield, so what they paid is not in "
    "the total. The first is in line {line}.",
    "log_freerolls_paid": "Freerolls have no ROI, so their prizes are not in the total. The first "
    "is in line {line}.",
    "log_several_players": "The column “{text}” names {count} players, and their results are "
    "added together. For one player's figures, delete the others' rows.",
    "log_stakes_as_limits": "Plain stakes were read as online limits: {text} is a big blind of "
    "{value}. If they are big blinds, choose that column as the big blind.",
    "log_stakes_as_blinds": "The numbers under “{text}” were read as big blinds. If 50 means NL50,"
    " choose that column as the stakes.",
    "log_closing_margin": "The closing odds were taken as fair. A bookmaker's own still hold its "
    "margin, often 2% to 7%, and your edge is lower by that much. Fill in “{other:field}”.",
    "log_closing_unlike_odds": "“{text}” is too far from your odds to be closing odds, and was "
    "not used.",
    "log_counted_once": "{count} {count|result was|results were} in the log already, and "
    "{count|counts|count} once. To add a like result for the same day, give its time too.",
    "log_overlap_differs": "{count} earlier {count|row falls|rows fall} within the dates of an "
    "added export but {count|is|are} not in it, starting at line {line}. If they were corrected "
    "there, they now count twice: use the newer export alone.",
    # Why a row is left out
    "row_below": "Under the table",
    "row_duplicate": "Added again later",
    "row_title": "Above the table",
    "row_header": "A repeated header, or units",
    "row_total": "A total or an average",
    "row_transfer": "A deposit, withdrawal or bonus",
    "row_tournament": "A tournament",
    "row_cash_game": "A cash game",
    "row_freeroll": "A freeroll, which has no ROI",
    "row_open_bet": "Not settled yet",
    "row_no_stake": "A stake of zero",
    "row_other_currency": "In another currency",
    "row_two_currencies": "Two currencies in one row",
    "row_unreadable": "A value cannot be read",
    "row_value_missing": "A value is missing",
    "row_too_many_cells": "More cells than the header has",
    "row_contradicts": "The amount contradicts the settlement",
}
