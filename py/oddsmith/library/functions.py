"""The tools as functions. Written by `python build.py docs`: edit the tools' declarations."""
# ruff: noqa: E501
# fmt: off

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from oddsmith.library.calling import Data, Number, Specs, run

if TYPE_CHECKING:
    from oddsmith.api.bankroll.move_down import BankrollMoveDown
    from oddsmith.api.bankroll.results import BankrollResults
    from oddsmith.api.bankroll.risk import BankrollRisk
    from oddsmith.api.bankroll.swings import BankrollSwings
    from oddsmith.api.bankroll.tournament import BankrollTournament
    from oddsmith.api.cards.equity import CardsEquity
    from oddsmith.api.cards.range import CardsRange
    from oddsmith.api.crash.anchor import CrashAnchor
    from oddsmith.api.crash.audit import CrashAudit
    from oddsmith.api.crash.chain import CrashChain
    from oddsmith.api.crash.check import CrashCheck
    from oddsmith.api.crash.identify import CrashIdentify
    from oddsmith.api.crash.odds import CrashOdds
    from oddsmith.api.crash.plausibility import CrashPlausibility
    from oddsmith.api.crash.session import CrashSession
    from oddsmith.api.crash.systems import CrashSystems
    from oddsmith.api.crash.verify import CrashVerify
    from oddsmith.api.hands.read import HandsRead
    from oddsmith.api.icm.call import IcmCall
    from oddsmith.api.icm.deal import IcmDeal
    from oddsmith.api.icm.equity import IcmEquity
    from oddsmith.api.icm.payouts import IcmPayouts
    from oddsmith.api.icm.pressure import IcmPressure
    from oddsmith.api.icm.read import IcmRead
    from oddsmith.api.logs.read import LogsRead
    from oddsmith.api.preflop.drill import PreflopDrill
    from oddsmith.api.preflop.line import PreflopLine
    from oddsmith.api.preflop.solve import PreflopSolve
    from oddsmith.api.pushfold.chart import PushfoldChart
    from oddsmith.api.pushfold.review import PushfoldReview
    from oddsmith.api.pushfold.solve import PushfoldSolve
    from oddsmith.api.staking.fair_price import StakingFairPrice
    from oddsmith.api.staking.hedge import StakingHedge
    from oddsmith.api.staking.portfolio import StakingPortfolio
    from oddsmith.api.staking.results import StakingResults
    from oddsmith.api.staking.simulate import StakingSimulate
    from oddsmith.api.staking.solve import StakingSolve
    from oddsmith.api.staking.wrong import StakingWrong

__all__ = [
    "BankrollMoveDown", "BankrollResults", "BankrollRisk", "BankrollSwings", "BankrollTournament",
    "CardsEquity", "CardsRange", "CrashAnchor", "CrashAudit", "CrashChain", "CrashCheck",
    "CrashIdentify", "CrashOdds", "CrashPlausibility", "CrashSession", "CrashSystems",
    "CrashVerify", "HandsRead", "IcmCall", "IcmDeal", "IcmEquity", "IcmPayouts", "IcmPressure",
    "IcmRead", "LogsRead", "PreflopDrill", "PreflopLine", "PreflopSolve", "PushfoldChart",
    "PushfoldReview", "PushfoldSolve", "StakingFairPrice", "StakingHedge", "StakingPortfolio",
    "StakingResults", "StakingSimulate", "StakingSolve", "StakingWrong", "bankroll_move_down",
    "bankroll_results", "bankroll_risk", "bankroll_swings", "bankroll_tournament", "cards_equity",
    "cards_range", "crash_anchor", "crash_audit", "crash_chain", "crash_check", "crash_identify",
    "crash_odds", "crash_plausibility", "crash_session", "crash_systems", "crash_verify",
    "hands_read", "icm_call", "icm_deal", "icm_equity", "icm_payouts", "icm_pressure", "icm_read",
    "logs_read", "preflop_drill", "preflop_line", "preflop_solve", "pushfold_chart",
    "pushfold_review", "pushfold_solve", "staking_fair_price", "staking_hedge", "staking_portfolio",
    "staking_results", "staking_simulate", "staking_solve", "staking_wrong",
]


def bankroll_move_down(
    *,
    big_blind: Number | None = None,
    buy_in_bb: Number | None = None,
    game: Literal["cash", "tournament", "hourly"] | None = None,
    win_rate: Number | None = None,
    std_dev: Number | None = None,
    roi: Number | None = None,
    std_dev_buy_ins: Number | None = None,
    buy_in: Number | None = None,
    hourly_rate: Number | None = None,
    hourly_std_dev: Number | None = None,
    win_rate_is: Literal["after_rake", "before_rake"] | None = None,
    rake: Number | None = None,
    rake_share: Number | None = None,
    rake_cap: Number | None = None,
    raked_pots: Number | None = None,
    average_pot: Number | None = None,
    hourly_rake: Number | None = None,
    rakeback: Number | None = None,
    withdrawal: Number | None = None,
    hands_a_month: Number | None = None,
    tournaments_a_month: Number | None = None,
    hours_a_month: Number | None = None,
    sold: Number | None = None,
    markup: Number | None = None,
    bankroll: Number,
    levels: Data | None = None,
    lower_levels: Number | None = None,
    move_below: Number | None = None,
    risk: Number | None = None,
    spec: Specs | None = None,
) -> BankrollMoveDown:
    """Poker risk of ruin for a player who moves down, and up, at set bankrolls.

    Args:
        big_blind: Cash: the big blind, in money.
        buy_in_bb: Cash: big blinds in a buy-in; default 100.0.
        game: Else it follows from the win rate that is given.
        win_rate: Cash: bb per 100 hands. Without `big_blind`: the mean result of any period, in the unit of the bankroll.
        std_dev: The standard deviation of `win_rate`.
        roi: Tournaments: return on the buy-in.
        std_dev_buy_ins: Tournaments: standard deviation, in buy-ins.
        buy_in: The price of a tournament's entry: `109`, or `100+9` with its fee.
        hourly_rate: Hourly: money an hour.
        hourly_std_dev: Hourly: standard deviation, in money.
        win_rate_is: An ROI is always after the fee; default "after_rake".
        rake: Cash: bb paid per 100 hands.
        rake_share: Cash, instead of `rake`: the share taken from a pot.
        rake_cap: The most rake from one pot: money, or `3bb`.
        raked_pots: With `rake_share`: raked pots won per 100 hands, about 8.
        average_pot: With `rake_share`: a raked pot's average size in bb, about 20.
        hourly_rake: Hourly: rake paid an hour.
        rakeback: The share of rake paid back; default 0.0.
        withdrawal: Money taken out each month.
        hands_a_month: Cash: needed with a withdrawal.
        tournaments_a_month: Tournaments: needed with a withdrawal.
        hours_a_month: Hourly: needed with a withdrawal.
        sold: The share of each entry sold; default 0.0.
        markup: A sold share's price over its face value: 1.2; default 1.0.
        bankroll: Bankroll.
        levels: The stakes, in any order. Each is played from its `from_bankroll` up to the next one's, and the lowest from 0. Without them, the stake of the fields above is halved.
        lower_levels: How often it is halved; default 2.
        move_below: The least bankroll for that stake.
        risk: A stake with no least bankroll gets the one for this risk; default 0.05.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = bankroll_move_down(bankroll=2000, levels=[{'from_bankroll': 0, 'win_rate': 3.5, 'std_dev': 45}, {'from_bankroll': 1500, 'win_rate': 5, 'std_dev': 90}])
    >>> round(result.risk_of_ruin, 3)
    0.008
    """
    result: BankrollMoveDown = run("bankroll.move_down", locals())
    return result


def bankroll_results(
    text: Data | None = None,
    *,
    currency: Data | None = None,
    rates: Data | None = None,
    date_order: Literal["day_first", "month_first"] | None = None,
    added: Data | None = None,
    columns: Data | None = None,
    game: Literal["cash", "tournament"] | None = None,
    per: Literal["hands", "hour", "session"] | None = None,
    big_blind: Number | None = None,
    entrants: Number | None = None,
    spec: Specs | None = None,
) -> BankrollResults:
    """Win rate or ROI, and its deviation, from a log of cash sessions or tournaments.

    Args:
        currency: Currency to answer in. Results in another are left out, unless it has a rate.
        rates: Worth of one unit of each other currency.
        date_order: How to read 03/04/2025, if the log does not show it.
        text: The log: CSV, a workbook, a pasted table, JSON or tournament summaries.
        added: In order: results keyed by role, which are always new; later exports, which replace what they repeat; and `{rows, typed?, removed?}` with the rows of `logs.read`.
        columns: Overrides the mapping: for a role, a header, a column's number from 1, or null.
        game: Which rows to read; else the commoner kind.
        per: Cash: per 100 hands, hour or session; else by the hands or hours that the log has.
        big_blind: Cash: for rows that state no stakes.
        entrants: Tournaments: usual field size, for the interval; else the log's, or 200.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = bankroll_results(text='Stakes,Hands,Profit\\nNL50,900,41.5\\nNL50,400,-62\\nNL25,1200,30\\nNL50,700,88\\nNL50,650,-35.5')
    >>> result.verdict
    'unclear'
    """
    result: BankrollResults = run("bankroll.results", locals())
    return result


def bankroll_risk(
    *,
    big_blind: Number | None = None,
    buy_in_bb: Number | None = None,
    game: Literal["cash", "tournament", "hourly"] | None = None,
    win_rate: Number | None = None,
    std_dev: Number | None = None,
    roi: Number | None = None,
    std_dev_buy_ins: Number | None = None,
    buy_in: Number | None = None,
    hourly_rate: Number | None = None,
    hourly_std_dev: Number | None = None,
    win_rate_is: Literal["after_rake", "before_rake"] | None = None,
    rake: Number | None = None,
    rake_share: Number | None = None,
    rake_cap: Number | None = None,
    raked_pots: Number | None = None,
    average_pot: Number | None = None,
    hourly_rake: Number | None = None,
    rakeback: Number | None = None,
    withdrawal: Number | None = None,
    hands_a_month: Number | None = None,
    tournaments_a_month: Number | None = None,
    hours_a_month: Number | None = None,
    sold: Number | None = None,
    markup: Number | None = None,
    bankroll: Number | None = None,
    risk: Number | None = None,
    sample: Number | None = None,
    hands_played: Number | None = None,
    tournaments_played: Number | None = None,
    hours_played: Number | None = None,
    spec: Specs | None = None,
) -> BankrollRisk:
    """Poker risk of ruin, and the bankroll that a risk needs.

    Args:
        big_blind: Cash: the big blind, in money.
        buy_in_bb: Cash: big blinds in a buy-in; default 100.0.
        game: Else it follows from the win rate that is given.
        win_rate: Cash: bb per 100 hands. Without `big_blind`: the mean result of any period, in the unit of the bankroll.
        std_dev: The standard deviation of `win_rate`.
        roi: Tournaments: return on the buy-in.
        std_dev_buy_ins: Tournaments: standard deviation, in buy-ins.
        buy_in: The price of a tournament's entry: `109`, or `100+9` with its fee.
        hourly_rate: Hourly: money an hour.
        hourly_std_dev: Hourly: standard deviation, in money.
        win_rate_is: An ROI is always after the fee; default "after_rake".
        rake: Cash: bb paid per 100 hands.
        rake_share: Cash, instead of `rake`: the share taken from a pot.
        rake_cap: The most rake from one pot: money, or `3bb`.
        raked_pots: With `rake_share`: raked pots won per 100 hands, about 8.
        average_pot: With `rake_share`: a raked pot's average size in bb, about 20.
        hourly_rake: Hourly: rake paid an hour.
        rakeback: The share of rake paid back; default 0.0.
        withdrawal: Money taken out each month.
        hands_a_month: Cash: needed with a withdrawal.
        tournaments_a_month: Tournaments: needed with a withdrawal.
        hours_a_month: Hourly: needed with a withdrawal.
        sold: The share of each entry sold; default 0.0.
        markup: A sold share's price over its face value: 1.2; default 1.0.
        bankroll: Bankroll.
        risk: The risk of ruin to allow.
        sample: Periods that the win rate was measured over.
        hands_played: Cash: hands that it was measured over.
        tournaments_played: Tournaments that the ROI was measured over.
        hours_played: Hours that the rate was measured over.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = bankroll_risk(win_rate=5, std_dev=90, bankroll=3000, risk=0.05, sample=2000)
    >>> round(result.risk_of_ruin, 3)
    0.025
    """
    result: BankrollRisk = run("bankroll.risk", locals())
    return result


def bankroll_swings(
    *,
    big_blind: Number | None = None,
    buy_in_bb: Number | None = None,
    game: Literal["cash", "tournament", "hourly"] | None = None,
    win_rate: Number | None = None,
    std_dev: Number | None = None,
    roi: Number | None = None,
    std_dev_buy_ins: Number | None = None,
    buy_in: Number | None = None,
    hourly_rate: Number | None = None,
    hourly_std_dev: Number | None = None,
    win_rate_is: Literal["after_rake", "before_rake"] | None = None,
    rake: Number | None = None,
    rake_share: Number | None = None,
    rake_cap: Number | None = None,
    raked_pots: Number | None = None,
    average_pot: Number | None = None,
    hourly_rake: Number | None = None,
    rakeback: Number | None = None,
    withdrawal: Number | None = None,
    hands_a_month: Number | None = None,
    tournaments_a_month: Number | None = None,
    hours_a_month: Number | None = None,
    sold: Number | None = None,
    markup: Number | None = None,
    volume: Number | None = None,
    hands: Number | None = None,
    tournaments: Number | None = None,
    hours: Number | None = None,
    bankroll: Number | None = None,
    depth: Number | None = None,
    spec: Specs | None = None,
) -> BankrollSwings:
    """The swings to expect over a given amount of poker.

    Args:
        big_blind: Cash: the big blind, in money.
        buy_in_bb: Cash: big blinds in a buy-in; default 100.0.
        game: Else it follows from the win rate that is given.
        win_rate: Cash: bb per 100 hands. Without `big_blind`: the mean result of any period, in the unit of the bankroll.
        std_dev: The standard deviation of `win_rate`.
        roi: Tournaments: return on the buy-in.
        std_dev_buy_ins: Tournaments: standard deviation, in buy-ins.
        buy_in: The price of a tournament's entry: `109`, or `100+9` with its fee.
        hourly_rate: Hourly: money an hour.
        hourly_std_dev: Hourly: standard deviation, in money.
        win_rate_is: An ROI is always after the fee; default "after_rake".
        rake: Cash: bb paid per 100 hands.
        rake_share: Cash, instead of `rake`: the share taken from a pot.
        rake_cap: The most rake from one pot: money, or `3bb`.
        raked_pots: With `rake_share`: raked pots won per 100 hands, about 8.
        average_pot: With `rake_share`: a raked pot's average size in bb, about 20.
        hourly_rake: Hourly: rake paid an hour.
        rakeback: The share of rake paid back; default 0.0.
        withdrawal: Money taken out each month.
        hands_a_month: Cash: needed with a withdrawal.
        tournaments_a_month: Tournaments: needed with a withdrawal.
        hours_a_month: Hourly: needed with a withdrawal.
        sold: The share of each entry sold; default 0.0.
        markup: A sold share's price over its face value: 1.2; default 1.0.
        volume: Periods to be played; or one of the next three.
        hands: Cash: hands to be played.
        tournaments: Tournaments to be played.
        hours: Hours to be played.
        bankroll: Bankroll.
        depth: Depth of a downswing.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = bankroll_swings(win_rate=5, std_dev=90, volume=1000, bankroll=2500, depth=2000)
    >>> round(result.chance_of_loss, 3)
    0.039
    """
    result: BankrollSwings = run("bankroll.swings", locals())
    return result


def bankroll_tournament(
    *,
    entrants: Number,
    buy_in: Number,
    fee: Number | None = None,
    roi: Number,
    count: Number,
    payouts: Data | None = None,
    paid_share: Number | None = None,
    big_blind: Number | None = None,
    buy_in_bb: Number | None = None,
    others: Data | None = None,
    bankroll: Number | None = None,
    risk: Number | None = None,
    sold: Number | None = None,
    markup: Number | None = None,
    spec: Specs | None = None,
) -> BankrollTournament:
    """Tournament variance and risk of ruin, from the payouts instead of a normal curve.

    Args:
        entrants: Size of the field.
        buy_in: The price of a tournament's entry: `109`, or `100+9` with its fee.
        fee: Paid on top of `buy_in`.
        roi: Mean profit, as a share of the cost.
        count: Entries to be played.
        payouts: Prizes in money; written with `%`, shares of the pool.
        paid_share: Without `payouts`, typical ones are made up, which pay this share of the field; default 0.15.
        big_blind: Cash: the big blind, in money.
        buy_in_bb: Cash: big blinds in a buy-in; default 100.0.
        others: The rest of a mixed schedule.
        bankroll: Bankroll.
        risk: The risk of ruin to allow.
        sold: The share of each entry sold; default 0.0.
        markup: A sold share's price over its face value: 1.2; default 1.0.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = bankroll_tournament(entrants=9, buy_in='10+1', payouts=[45, 27, 18], roi=0.1, count=100, bankroll=300, risk=0.05)
    >>> round(result.std_dev, 3)
    16.353
    """
    result: BankrollTournament = run("bankroll.tournament", locals())
    return result


def cards_equity(
    *,
    ranges: Data,
    spec: Specs | None = None,
) -> CardsEquity:
    """The equity of two or three ranges, all-in before the flop.

    Args:
        ranges: A hand or a range for each.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = cards_equity(ranges=['AKs', '22+, AT+'])
    >>> round(result.equity[0], 3)
    0.548
    """
    result: CardsEquity = run("cards.equity", locals())
    return result


def cards_range(
    *,
    range: Data,
    spec: Specs | None = None,
) -> CardsRange:
    """A range in any notation, as 169 weights and as text to import.

    Args:
        range: Hands, or the best share of them by equity against a random hand.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = cards_range(range='TT+, AQs+, AKo:0.5')
    >>> round(result.weights[0], 3)
    1.0
    """
    result: CardsRange = run("cards.range", locals())
    return result


def crash_anchor(
    *,
    scheme: Data,
    seed: str,
    anchor: str | None = None,
    max_steps: Number | None = None,
    round: Number | None = None,
    spec: Specs | None = None,
) -> CrashAnchor:
    """Walk a hash chain back to its published end, or to a hash noted earlier.

    Args:
        scheme: A scheme whose seeds form a chain.
        seed: The hash of the round to start from.
        anchor: An earlier hash to reach; by default the scheme's published end.
        max_steps: When to give up; default 200000000.
        round: Its number, which tells the distance.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_anchor(scheme='bcgame-2022', seed='fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108', anchor='1bae1ce6a97a6aed332982d27d45513e56f61b8b4b993330ba56c49a3791ace1', max_steps=1000)
    >>> result.found
    True
    """
    result: CrashAnchor = run("crash.anchor", locals())
    return result


def crash_audit(
    text: Data,
    *,
    scheme: Data | None = None,
    edge: Number | None = None,
    check_signatures: bool | None = None,
    spec: Specs | None = None,
) -> CrashAudit:
    """Check every multiplier, commitment and chain link in a history of crash rounds.

    Args:
        scheme: The site and era, or a layout object; a saved report names its own.
        text: A table, CSV or JSON: each round's seed and crash point, and optionally its number, commitment and edge, in any column order. Or a saved report.
        edge: The edge of rounds that state none.
        check_signatures: Also check each drand value or Vx signature, which is slow; default false.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_audit(scheme='bcgame-2022', text='round,hash,multiplier\\n5299178,fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108,1.83\\n5299177,1d316c8cb6173a923f6a3c2fdb9cfa317d75a0fefbf0f74dcf6b1d14a56bd02a,2.29\\n')
    >>> result.rounds
    2
    """
    result: CrashAudit = run("crash.audit", locals())
    return result


def crash_chain(
    *,
    scheme: Data,
    seed: str,
    count: Number,
    round: Number | None = None,
    spec: Specs | None = None,
) -> CrashChain:
    """List the crash rounds that came before a game hash.

    Args:
        scheme: A scheme whose seeds form a chain.
        seed: The hash of the latest round to list.
        count: Rounds to list.
        round: That round's number; the list then stops where its era began.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_chain(scheme='bcgame-2022', seed='fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108', count=5)
    >>> len(result.table())
    5
    """
    result: CrashChain = run("crash.chain", locals())
    return result


def crash_check(
    text: Data,
    *,
    scheme: Data | None = None,
    usual_scheme: Data | None = None,
    edge: Number | None = None,
    salt: str | None = None,
    added: Data | None = None,
    cash_out: Number | None = None,
    check_signatures: bool | None = None,
    long_report: bool | None = None,
    noted: Data | None = None,
    spec: Specs | None = None,
) -> CrashCheck:
    """Work out what was pasted from a crash site and which site fits, and check it.

    Args:
        text: A seed, a fairness dialog, a history, a report, multipliers or your own bets.
        scheme: The site, if the text names none.
        usual_scheme: A site to try first; rounds that do not fit it are asked about.
        edge: The edge of rounds that state none.
        salt: The salt or word that an unlisted site hashes with each seed.
        added: One round's `seed`, with the values that `needs` named.
        cash_out: What your lost bets aimed at, where the list does not say.
        check_signatures: As for `crash.audit`; default false.
        long_report: For the page: a report even of over 10,000 rounds; default false.
        noted: Hashes noted before bets; one that fixed the seed stands for the commitment.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_check(text='Hash: f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c\\nCrashed at: 32.85x')
    >>> result.kind
    'round'
    """
    result: CrashCheck = run("crash.check", locals())
    return result


def crash_identify(
    *,
    rounds: Data,
    edge: Number | None = None,
    salt: str | None = None,
    spec: Specs | None = None,
) -> CrashIdentify:
    """Find the scheme or byte layout that reproduces a few crash rounds.

    Args:
        rounds: A few rounds; five usually do.
        edge: The edge of rounds that state none; without it, 0 to 25% is searched.
        salt: The salt or word that an unlisted site hashes with each seed.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_identify(rounds=[{'seed': 'fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108', 'shown': '1.83'}, {'seed': '1d316c8cb6173a923f6a3c2fdb9cfa317d75a0fefbf0f74dcf6b1d14a56bd02a', 'shown': '2.29'}, {'seed': '1bd7b42c9c90a82162727e57e466a2d56ec5ff47f3435d4e8134a006ceebfd58', 'shown': '1.98'}, {'seed': 'fd668dc061260f625349f593bdc559f0047be7273f9e479683b59bbffd36c881', 'shown': '7.05'}], edge=0.01)
    >>> result.found
    True
    """
    result: CrashIdentify = run("crash.identify", locals())
    return result


def crash_odds(
    *,
    edge: Number | None = None,
    scheme: Data | None = None,
    target: Number,
    stake: Number | None = None,
    losses: Number | None = None,
    spec: Specs | None = None,
) -> CrashOdds:
    """The chance and the average return of a crash cash-out target.

    Args:
        edge: House edge. Alone, it means a chance of (1 − edge) / x up to 1,000,000×; with `scheme`, it replaces that scheme's own.
        scheme: The scheme whose distribution to use.
        target: The multiplier to cash out at.
        stake: The bet; default 1.0.
        losses: A losing streak's length.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_odds(edge=0.02, target=2)
    >>> round(result.survival, 3)
    0.49
    """
    result: CrashOdds = run("crash.odds", locals())
    return result


def crash_plausibility(
    *,
    edge: Number | None = None,
    scheme: Data | None = None,
    multipliers: Data,
    spec: Specs | None = None,
) -> CrashPlausibility:
    """Whether a history of crash multipliers is plausible for a scheme or an edge.

    Args:
        edge: House edge. Alone, it means a chance of (1 − edge) / x up to 1,000,000×; with `scheme`, it replaces that scheme's own.
        scheme: The scheme whose distribution to use.
        multipliers: The crash points of 10 to 200,000 consecutive rounds, oldest or newest first: a list, or a table with a column of them.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_plausibility(edge=0.02, multipliers=[1.42, 3.07, 1.0, 1.19, 12.6, 2.31, 1.75, 1.08, 5.44, 2.02, 1.33, 1.96])
    >>> result.rounds
    12
    """
    result: CrashPlausibility = run("crash.plausibility", locals())
    return result


def crash_session(
    text: Data,
    *,
    edge: Number | None = None,
    scheme: Data | None = None,
    cash_out: Number | None = None,
    spec: Specs | None = None,
) -> CrashSession:
    """What your own crash bets lost, and how often a fair game goes as badly.

    Args:
        edge: House edge. Alone, it means a chance of (1 − edge) / x up to 1,000,000×; with `scheme`, it replaces that scheme's own.
        scheme: The scheme whose distribution to use.
        text: Your own bets: a table with each stake and its payout or profit.
        cash_out: What your lost bets aimed at, where the list does not say.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_session(edge=0.02, text='Stake,Auto cash-out,Payout\\n10,2x,0\\n20,2x,0\\n40,1.5x,60')
    >>> result.bets
    3
    """
    result: CrashSession = run("crash.session", locals())
    return result


def crash_systems(
    *,
    edge: Number | None = None,
    scheme: Data | None = None,
    target: Number,
    stake: Number,
    bankroll: Number,
    table_limit: Number | None = None,
    rounds: Number,
    streak: Number | None = None,
    rounds_per_hour: Number | None = None,
    spec: Specs | None = None,
) -> CrashSystems:
    """Three crash betting systems, simulated on the same rounds.

    Args:
        edge: House edge. Alone, it means a chance of (1 − edge) / x up to 1,000,000×; with `scheme`, it replaces that scheme's own.
        scheme: The scheme whose distribution to use.
        target: The multiplier to cash out at.
        stake: The basic bet.
        bankroll: Money at the start.
        table_limit: The largest bet.
        rounds: Rounds in a session, bet or not.
        streak: Rounds under 2× to wait for; default 3.
        rounds_per_hour: The game's pace, if not Tonza's.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_systems(edge=0.02, target=2, stake=10, bankroll=300, rounds=20)
    >>> round(result.edge, 3)
    0.02
    """
    result: CrashSystems = run("crash.systems", locals())
    return result


def crash_verify(
    *,
    seed: str,
    round: Number | None = None,
    commitment: str | None = None,
    signature: str | None = None,
    beacon: str | None = None,
    beacon_round: Number | None = None,
    client_seeds: Data | None = None,
    scheme: Data,
    shown: Number | None = None,
    edge: Number | None = None,
    salt: str | None = None,
    stake: Number | None = None,
    cash_out: Number | None = None,
    noted: Data | None = None,
    spec: Specs | None = None,
) -> CrashVerify:
    """Recompute one crash round, and check its commitment and shown multiplier.

    Args:
        seed: The revealed round seed, or the game hash.
        round: The round's number in the site's history.
        commitment: The hash shown before the bets; in a chain, the previous round's hash.
        signature: The round's Vx signature, for `bustabit-vx`.
        beacon: The round's drand value, for `duel`.
        beacon_round: drand's own number for `beacon`.
        client_seeds: The players' seeds in order, up to three, for `aviator`.
        scheme: The site and era, or a layout object.
        shown: The crash point in the site's history.
        edge: The round's edge, if not the scheme's.
        salt: The salt, if not the scheme's.
        stake: A bet, for `payout`.
        cash_out: Its auto cash-out.
        noted: Hashes noted before bets; one that fixed the seed stands for the commitment.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = crash_verify(scheme='bustabit-2018', seed='6b07ad6b291aca9e72d0a279c40aa797d9dc7bb0ca5970a96c403cb08a08835e', shown='1.08')
    >>> result.multiplier
    '1.08'
    """
    result: CrashVerify = run("crash.verify", locals())
    return result


def hands_read(
    text: Data,
    *,
    spec: Specs | None = None,
) -> HandsRead:
    """Hand histories in one form, each replayed and checked against its pot.

    Args:
        text: Hand histories: up to 20,000 hands.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = hands_read(text="PokerStars Hand #250000000001: Tournament #3000000001, $4.60+$0.40 USD Hold'em No Limit - Level IV (50/100) - 2025/05/02 14:40:12 ET\\nTable '3000000001 1' 3-max Seat #1 is the button\\nSeat 1: Otter (950 in chips)\\nSeat 2: Wren (1250 in chips)\\nSeat 3: Fox (800 in chips)\\nWren: posts small blind 50\\nFox: posts big blind 100\\n*** HOLE CARDS ***\\nDealt to Otter [As Js]\\nOtter: folds\\nWren: folds\\nUncalled bet (50) returned to Fox\\nFox collected 100 from pot\\n*** SUMMARY ***\\nTotal pot 100 | Rake 0")
    >>> len(result.table())
    1
    """
    result: HandsRead = run("hands.read", locals())
    return result


def icm_call(
    *,
    stacks: Data,
    payouts: Data,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    other_stacks: Data | None = None,
    hero: Number | None = None,
    villain: Number | None = None,
    third_player: Number | None = None,
    small_blind: Number | None = None,
    small_blind_player: Number | None = None,
    big_blind: Number | None = None,
    big_blind_player: Number | None = None,
    ante: Number | None = None,
    ante_from: Literal["everyone", "big_blind"] | None = None,
    hero_bet: Number | None = None,
    folded_bets: Data | None = None,
    sitting_out: Data | None = None,
    equity: Number | None = None,
    hand: str | None = None,
    villain_range: Data | None = None,
    third_range: Data | None = None,
    spec: Specs | None = None,
) -> IcmCall:
    """Call or fold against an all-in: the value of each, and the equity needed.

    Args:
        stacks: Chips of each player: numbers, named lines, spreadsheet columns or a hand history.
        payouts: Prizes in any unit, which the reply keeps.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        other_stacks: At the other tables.
        hero: The player who must call or fold.
        villain: The player who is all-in.
        third_player: Another player who is all-in.
        small_blind: The small blind.
        small_blind_player: Who posted the small blind, or `before_big_blind`.
        big_blind: The big blind.
        big_blind_player: Who posted the big blind.
        ante: The ante.
        ante_from: Each listed player pays it (the default), or the big blind.
        hero_bet: All that hero has bet so far, with any blind.
        folded_bets: All that each player bet before folding, with any blind.
        sitting_out: Listed players who are not dealt in.
        equity: Hero's chance of winning the showdown, with half the ties.
        hand: Hero's hand.
        villain_range: Villain's hands, instead of `equity`.
        third_range: The third player's; any two if a blind or an ante put them all-in.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = icm_call(stacks=[4000, 3000, 2000, 1000], payouts=[50, 30, 20], hero=2, villain=1, small_blind=100, small_blind_player=1, big_blind=200, big_blind_player=2, equity=0.6)
    >>> round(result.to_call, 3)
    2800.0
    """
    result: IcmCall = run("icm.call", locals())
    return result


def icm_deal(
    *,
    stacks: Data,
    payouts: Data,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    set_aside: Number | None = None,
    tip: Number | None = None,
    step: Number | None = None,
    offer: Data | None = None,
    spec: Specs | None = None,
) -> IcmDeal:
    """A final-table deal by ICM, chip chop and even split, each summing exactly.

    Args:
        stacks: Chips of each player: numbers, named lines, spreadsheet columns or a hand history.
        payouts: Prizes in any unit, which the reply keeps.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        set_aside: Left to play for; it comes off first prize; default 0.0.
        tip: For the dealers; it comes off all shares in proportion; default 0.0.
        step: Shares are rounded to multiples of this; default 0.01.
        offer: A proposed deal. Players whom an object leaves out split the rest by ICM.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = icm_deal(stacks=[25000, 20000, 10000, 5000], payouts=[2000, 1400, 900, 700], set_aside=200)
    >>> round(result.icm[0], 3)
    1427.83
    """
    result: IcmDeal = run("icm.deal", locals())
    return result


def icm_equity(
    *,
    stacks: Data,
    payouts: Data,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    other_stacks: Data | None = None,
    places: bool | None = None,
    spec: Specs | None = None,
) -> IcmEquity:
    """What each stack is worth in prize money, by the Independent Chip Model.

    Args:
        stacks: Chips of each player: numbers, named lines, spreadsheet columns or a hand history.
        payouts: Prizes in any unit, which the reply keeps.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        other_stacks: At the other tables.
        places: Also the chance of each place; 100 players at most; default false.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = icm_equity(stacks=[5000, 3000, 2000], payouts=[50, 30, 20])
    >>> round(result.chip_share[0], 3)
    0.5
    """
    result: IcmEquity = run("icm.equity", locals())
    return result


def icm_payouts(
    *,
    entrants: Number,
    prize_pool: Number,
    paid: Number | None = None,
    min_cash: Number | None = None,
    step: Number | None = None,
    spec: Specs | None = None,
) -> IcmPayouts:
    """A ladder of round prizes that adds up to the pool exactly.

    Args:
        entrants: Entries, with re-entries.
        prize_pool: All the prizes together.
        paid: Places paid; else 15%, or more of a small field.
        min_cash: The last prize; else 1.5 to 2 entries' worth.
        step: Prizes are multiples of this; first takes any rest.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = icm_payouts(entrants=45, prize_pool=4500)
    >>> len(result.table())
    7
    """
    result: IcmPayouts = run("icm.payouts", locals())
    return result


def icm_pressure(
    *,
    stacks: Data,
    payouts: Data,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    other_stacks: Data | None = None,
    spec: Specs | None = None,
) -> IcmPressure:
    """Bubble factors and the required equity, for every pair at a table.

    Args:
        stacks: Chips of each player: numbers, named lines, spreadsheet columns or a hand history.
        payouts: Prizes in any unit, which the reply keeps.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        other_stacks: At the other tables.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = icm_pressure(stacks=[3000, 1000, 6000, 3000], payouts=[50, 30, 20])
    >>> len(result.table())
    4
    """
    result: IcmPressure = run("icm.pressure", locals())
    return result


def icm_read(
    *,
    stacks: Data | None = None,
    payouts: Data | None = None,
    spec: Specs | None = None,
) -> IcmRead:
    """How pasted stacks or payouts are read.

    Args:
        stacks: Chips of each player: numbers, named lines, spreadsheet columns or a hand history.
        payouts: Prizes, instead of the stacks.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = icm_read(stacks='Otter 5000\\nWren 3000')
    >>> len(result.table())
    2
    """
    result: IcmRead = run("icm.read", locals())
    return result


def logs_read(
    text: Data | None = None,
    *,
    log: Literal["poker", "bets"],
    entry: Data | None = None,
    columns: Data | None = None,
    date_order: Literal["day_first", "month_first"] | None = None,
    game: Literal["cash", "tournament"] | None = None,
    per: Literal["hands", "hour", "session"] | None = None,
    big_blind: Number | None = None,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    spec: Specs | None = None,
) -> LogsRead:
    """A log of poker results or bets as typed rows.

    Args:
        log: What the log is of.
        entry: One result, keyed by role, in place of `text`.
        columns: Overrides the mapping: for a role, a header, a column's number from 1, or null.
        date_order: How to read 03/04/2025, if the log does not show it.
        game: Which rows to read; else the commoner kind.
        per: Cash: per 100 hands, hour or session; else by the hands or hours that the log has.
        big_blind: Cash: for rows that state no stakes.
        odds_format: How a price that is a plain number is read; default "standard".
        text: The log: CSV, a workbook, a pasted table, JSON or tournament summaries.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = logs_read(log='bets', text='Odds,Stake,Result\\n1.91,50,won\\n2.40,25,lost')
    >>> result.odds_format
    'decimal'
    """
    result: LogsRead = run("logs.read", locals())
    return result


def preflop_drill(
    *,
    stacks: Data,
    small_blind: Number | None = None,
    big_blind: Number | None = None,
    ante: Number | None = None,
    ante_from: Literal["everyone", "big_blind"] | None = None,
    big_blind_player: Number | None = None,
    other_stacks: Data | None = None,
    sitting_out: Data | None = None,
    future_hands: Number | None = None,
    payouts: Data | None = None,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    line: str | None = None,
    one_spot: bool | None = None,
    hand: str | None = None,
    count: Number | None = None,
    seed: Number | None = None,
    spec: Specs | None = None,
) -> PreflopDrill:
    """Spots to practise at a table, with hands near the edge of their ranges.

    Args:
        stacks: 2 to 10 stacks before posting, in order of action with the blinds last; or a hand history.
        small_blind: Needed unless `stacks` is a hand; 0 if dead.
        big_blind: Needed unless `stacks` is a hand.
        ante: The ante; else a pasted hand's, or none.
        ante_from: Who pays it; else as in a pasted hand, or everyone.
        big_blind_player: Who has the big blind, if not the last listed.
        other_stacks: At the other tables.
        sitting_out: Listed players who are not dealt in.
        future_hands: Hands of all-in or fold to play before ICM applies: 2 up to six seats, 3 up to four; default 0.
        payouts: Prizes in any unit, which the reply keeps; without them, chips count.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        line: The moves so far: `f`, `c`, or `r` and the bet without ante.
        one_spot: Deal the spot at `line`, and none after it; default false.
        hand: That of the first deal.
        count: How many deals; default 40.
        seed: The same seed gives the same deals; default 0.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = preflop_drill(stacks=[12000, 12000], small_blind=500, big_blind=1000, count=2)
    >>> len(result.table())
    2
    """
    result: PreflopDrill = run("preflop.drill", locals())
    return result


def preflop_line(
    *,
    stacks: Data,
    small_blind: Number | None = None,
    big_blind: Number | None = None,
    ante: Number | None = None,
    ante_from: Literal["everyone", "big_blind"] | None = None,
    big_blind_player: Number | None = None,
    other_stacks: Data | None = None,
    sitting_out: Data | None = None,
    future_hands: Number | None = None,
    payouts: Data | None = None,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    moves: Literal["all", "push_or_fold"] | None = None,
    flop: Literal["played_out", "checked_down"] | None = None,
    open_to: Number | None = None,
    small_blind_to: Number | None = None,
    over_limp_to: Number | None = None,
    reraise_times: Number | None = None,
    action: Data | None = None,
    hero: Number | None = None,
    step: Number | None = None,
    locks: Data | None = None,
    spec: Specs | None = None,
) -> PreflopLine:
    """A hand's action, told by player, as a line for `preflop.solve`.

    Args:
        stacks: 2 to 10 stacks before posting, in order of action with the blinds last; or a hand history.
        small_blind: Needed unless `stacks` is a hand; 0 if dead.
        big_blind: Needed unless `stacks` is a hand.
        ante: The ante; else a pasted hand's, or none.
        ante_from: Who pays it; else as in a pasted hand, or everyone.
        big_blind_player: Who has the big blind, if not the last listed.
        other_stacks: At the other tables.
        sitting_out: Listed players who are not dealt in.
        future_hands: Hands of all-in or fold to play before ICM applies: 2 up to six seats, 3 up to four; default 0.
        payouts: Prizes in any unit, which the reply keeps; without them, chips count.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        moves: The moves that players have; default "all".
        flop: Estimate the betting after it, or none; default "played_out".
        open_to: The first raise, in big blinds; default 2.
        small_blind_to: The small blind's first raise, unless heads-up; default 3.
        over_limp_to: A raise over a limp; 1 more for each further limper; default 3.
        reraise_times: A re-raise, as a multiple of the bet; default 3.
        action: The hand's moves, in order.
        hero: Stop at this player's next turn, or else their last.
        step: Stop after so many entries of `action` instead.
        locks: Further actions, to spell for `locked`.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = preflop_line(stacks=[20000, 15000, 9000], small_blind=500, big_blind=1000, action=[{'player': 1, 'move': 'raise', 'to': 2.2}], hero=3)
    >>> result.line
    'r2200 f'
    """
    result: PreflopLine = run("preflop.line", locals())
    return result


def preflop_solve(
    *,
    stacks: Data,
    small_blind: Number | None = None,
    big_blind: Number | None = None,
    ante: Number | None = None,
    ante_from: Literal["everyone", "big_blind"] | None = None,
    big_blind_player: Number | None = None,
    other_stacks: Data | None = None,
    sitting_out: Data | None = None,
    future_hands: Number | None = None,
    payouts: Data | None = None,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    moves: Literal["all", "push_or_fold"] | None = None,
    flop: Literal["played_out", "checked_down"] | None = None,
    open_to: Number | None = None,
    small_blind_to: Number | None = None,
    over_limp_to: Number | None = None,
    reraise_times: Number | None = None,
    line: str | None = None,
    played: str | None = None,
    locked: Data | None = None,
    spec: Specs | None = None,
) -> PreflopSolve:
    """Nash ranges for a table, with limps, raises, re-raises and all-ins.

    Args:
        stacks: 2 to 10 stacks before posting, in order of action with the blinds last; or a hand history.
        small_blind: Needed unless `stacks` is a hand; 0 if dead.
        big_blind: Needed unless `stacks` is a hand.
        ante: The ante; else a pasted hand's, or none.
        ante_from: Who pays it; else as in a pasted hand, or everyone.
        big_blind_player: Who has the big blind, if not the last listed.
        other_stacks: At the other tables.
        sitting_out: Listed players who are not dealt in.
        future_hands: Hands of all-in or fold to play before ICM applies: 2 up to six seats, 3 up to four; default 0.
        payouts: Prizes in any unit, which the reply keeps; without them, chips count.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        moves: The moves that players have; default "all".
        flop: Estimate the betting after it, or none; default "played_out".
        open_to: The first raise, in big blinds; default 2.
        small_blind_to: The small blind's first raise, unless heads-up; default 3.
        over_limp_to: A raise over a limp; 1 more for each further limper; default 3.
        reraise_times: A re-raise, as a multiple of the bet; default 3.
        line: The moves so far: `f`, `c`, or `r` and the bet without ante.
        played: A further line for the tree to hold, at its own sizes.
        locked: Ranges that players keep, whatever the others do.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = preflop_solve(stacks=[20000, 20000], small_blind=500, big_blind=1000, line='r2000')
    >>> round(result.equity[0], 3)
    20021.986
    """
    result: PreflopSolve = run("preflop.solve", locals())
    return result


def pushfold_chart(
    *,
    stacks: Data,
    small_blind: Number | None = None,
    big_blind: Number | None = None,
    ante: Number | None = None,
    ante_from: Literal["everyone", "big_blind"] | None = None,
    big_blind_player: Number | None = None,
    other_stacks: Data | None = None,
    sitting_out: Data | None = None,
    future_hands: Number | None = None,
    payouts: Data | None = None,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    locked: Data | None = None,
    player: Number,
    after: Data | None = None,
    vary: Literal["player", "table"] | None = None,
    spec: Specs | None = None,
) -> PushfoldChart:
    """One player's push or call range at each stack from 2 to 20 big blinds.

    Args:
        stacks: 2 to 10 stacks before posting, in order of action with the blinds last; or a hand history.
        small_blind: Needed unless `stacks` is a hand; 0 if dead.
        big_blind: Needed unless `stacks` is a hand.
        ante: The ante; else a pasted hand's, or none.
        ante_from: Who pays it; else as in a pasted hand, or everyone.
        big_blind_player: Who has the big blind, if not the last listed.
        other_stacks: At the other tables.
        sitting_out: Listed players who are not dealt in.
        future_hands: Hands of all-in or fold to play before ICM applies: 2 up to six seats, 3 up to four; default 0.
        payouts: Prizes in any unit, which the reply keeps; without them, chips count.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        locked: Ranges that players keep, whatever the others do.
        player: Whose range to chart.
        after: The players already all-in; the others before have folded.
        vary: Whose stacks take each depth; default "player".
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = pushfold_chart(stacks=[1000, 1000], small_blind=50, big_blind=100, player=1)
    >>> len(result.table())
    16
    """
    result: PushfoldChart = run("pushfold.chart", locals())
    return result


def pushfold_review(
    text: Data,
    *,
    payouts: Data | None = None,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    entrants: Number | None = None,
    place: Number | None = None,
    starting_bounty: Number | None = None,
    typed_bounties: Literal["whole", "cash_half"] | None = None,
    without_bounties: bool | None = None,
    tournaments: Data | None = None,
    moves: Literal["all", "push_or_fold"] | None = None,
    hero: Number | None = None,
    solved: Data | None = None,
    parts: Number | None = None,
    part: Number | None = None,
    spec: Specs | None = None,
) -> PushfoldReview:
    """Hero's decisions before the flop in hand histories, and what each mistake cost.

    Args:
        payouts: Prizes in any unit, which the reply keeps; without them, chips count.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        entrants: How many entered; else as in the summary.
        place: Where hero finished; else as in the summary.
        starting_bounty: Each player's at the start, where the hands show none.
        typed_bounties: What they are: GGPoker's table shows the cash half.
        without_bounties: Judge a knockout without those not known; default false.
        text: Up to 20,000 hands, and their summaries.
        tournaments: The figures of single tournaments, by `id`.
        moves: The game: with limps and raises, or without; default "all".
        hero: Whose cards a PokerNow log shows, if it does not tell.
        solved: Spares solving those again.
        parts: Shares the hands among so many calls; default 1.
        part: Which of the `parts` this call judges; default 1.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = pushfold_review(text="PokerStars Hand #250000000001: Tournament #3000000001, $4.60+$0.40 USD Hold'em No Limit - Level IV (50/100) - 2025/05/02 14:40:12 ET\\nTable '3000000001 1' 3-max Seat #1 is the button\\nSeat 1: Otter (950 in chips)\\nSeat 2: Wren (1250 in chips)\\nSeat 3: Fox (800 in chips)\\nWren: posts small blind 50\\nFox: posts big blind 100\\n*** HOLE CARDS ***\\nDealt to Otter [As Js]\\nOtter: folds\\nWren: folds\\nUncalled bet (50) returned to Fox\\nFox collected 100 from pot\\n*** SUMMARY ***\\nTotal pot 100 | Rake 0", payouts=[65, 35])
    >>> len(result.table())
    1
    """
    result: PushfoldReview = run("pushfold.review", locals())
    return result


def pushfold_solve(
    *,
    stacks: Data,
    small_blind: Number | None = None,
    big_blind: Number | None = None,
    ante: Number | None = None,
    ante_from: Literal["everyone", "big_blind"] | None = None,
    big_blind_player: Number | None = None,
    other_stacks: Data | None = None,
    sitting_out: Data | None = None,
    future_hands: Number | None = None,
    payouts: Data | None = None,
    prize_pool: Number | None = None,
    paid_in: Data | None = None,
    bounties: Data | None = None,
    bounty_paid: Number | None = None,
    bounty_pool: Number | None = None,
    players_left: Number | None = None,
    total_chips: Number | None = None,
    average_stack: Number | None = None,
    unlisted: Literal["spread", "equal"] | None = None,
    locked: Data | None = None,
    spec: Specs | None = None,
) -> PushfoldSolve:
    """Nash ranges for a table at which each player goes all-in or folds.

    Args:
        stacks: 2 to 10 stacks before posting, in order of action with the blinds last; or a hand history.
        small_blind: Needed unless `stacks` is a hand; 0 if dead.
        big_blind: Needed unless `stacks` is a hand.
        ante: The ante; else a pasted hand's, or none.
        ante_from: Who pays it; else as in a pasted hand, or everyone.
        big_blind_player: Who has the big blind, if not the last listed.
        other_stacks: At the other tables.
        sitting_out: Listed players who are not dealt in.
        future_hands: Hands of all-in or fold to play before ICM applies: 2 up to six seats, 3 up to four; default 0.
        payouts: Prizes in any unit, which the reply keeps; without them, chips count.
        prize_pool: Turns percentage payouts into money.
        paid_in: Entries, rebuys and add-ons, instead of `prize_pool`.
        bounties: Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`.
        bounty_paid: The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5.
        bounty_pool: All bounties left; else unlisted players carry the listed ones' average.
        players_left: All players left, if `stacks` lists only some. A deal must list them all.
        total_chips: All chips in play.
        average_stack: The average of all players left, instead of the total.
        unlisted: Stacks assumed for the rest: log-normal (the default), or equal.
        locked: Ranges that players keep, whatever the others do.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = pushfold_solve(stacks=[8000, 14000, 5000], small_blind=500, big_blind=1000, payouts=[50, 30, 20])
    >>> round(result.equity[0], 3)
    33.408
    """
    result: PushfoldSolve = run("pushfold.solve", locals())
    return result


def staking_fair_price(
    *,
    line: Data | None = None,
    outcome: Number | None = None,
    legs: Data | None = None,
    push_is: Literal["refund", "half_won", "half_lost"] | None = None,
    push_probability: Number | None = None,
    odds: Number | None = None,
    boost: Number | None = None,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    commission: Number | None = None,
    method: Literal["power", "proportional", "shin", "additive", "worst"] | None = None,
    kelly_multiple: Number | None = None,
    bankroll: Number | None = None,
    spec: Specs | None = None,
) -> StakingFairPrice:
    """The fair chances behind sharp odds, and the edge at your own price.

    Args:
        line: A sharp bookmaker's odds on every outcome.
        outcome: Your selection's place in `line`, from 1; default 1.
        legs: Or a parlay's independent legs; as text, each selection first: `-125/+105, -150/+130`.
        push_is: What landing on the line does. In a `line` of three, that is the middle one.
        push_probability: The chance of landing on the line.
        odds: The price that you get, in any notation.
        boost: A share added to the net winnings; default 0.0.
        odds_format: How a price that is a plain number is read; default "standard".
        commission: An exchange's share of net winnings; default 0.0.
        method: How a line is de-vigged; default "power".
        kelly_multiple: For `stake`; default 1.0.
        bankroll: For `stake`; default 1.0.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_fair_price(line=[1.85, 2.05], odds=2)
    >>> round(result.margin, 3)
    0.028
    """
    result: StakingFairPrice = run("staking.fair_price", locals())
    return result


def staking_hedge(
    *,
    stake: Number,
    odds: Number,
    free_bet: bool | None = None,
    hedge_odds: Number | Data,
    side: Literal["back", "lay"] | None = None,
    commission: Number | None = None,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    cash_out: Number | None = None,
    win_probability: Number | None = None,
    spec: Specs | None = None,
) -> StakingHedge:
    """The hedge that gives an equal profit, a free bet's value, and whether to cash out.

    Args:
        stake: The stake of the bet that you hold.
        odds: The price that you get, in any notation.
        free_bet: Its stake cost nothing, and is not returned; default false.
        hedge_odds: Today's price on each other outcome, or to lay this one.
        side: Back the other outcomes, or lay this one; default "back".
        commission: An exchange's share of net winnings; default 0.0.
        odds_format: How a price that is a plain number is read; default "standard".
        cash_out: What the bookmaker offers for the bet.
        win_probability: Its chance now, for `fair_value`.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_hedge(stake=100, odds=11, hedge_odds=1.91)
    >>> round(result.hedge_stake, 3)
    575.916
    """
    result: StakingHedge = run("staking.hedge", locals())
    return result


def staking_portfolio(
    *,
    bets: Data,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    method: Literal["power", "proportional", "shin", "additive", "worst"] | None = None,
    kelly_multiple: Number | None = None,
    bankroll: Number | None = None,
    max_stake: Number | None = None,
    max_total: Number | None = None,
    days: Number | None = None,
    ruin_loss: Number | None = None,
    spec: Specs | None = None,
) -> StakingPortfolio:
    """Joint Kelly stakes for a slip of bets that are open together.

    Args:
        bets: Each has `odds`, and `win_probability`, `edge`, `fair_odds` or a sharp `line`. A chance is that of the selection's full win, also where `side` is `lay`. Bets with one `event` exclude each other, unless they share a `name`. Bets with one `moves_with` win and lose together as far as they can. `placed` fixes a stake, in money: of a lay, the backer's.
        odds_format: How a price that is a plain number is read; default "standard".
        method: How a line is de-vigged; default "power".
        kelly_multiple: Full Kelly is played on this share of the bankroll; default 1.0.
        bankroll: The bankroll, placed stakes included; default 1.0.
        max_stake: The most to risk on a bet, in money.
        max_total: The most that the day may lose, in money.
        days: Such days in a season; default 40.
        ruin_loss: Ruin is being down more than this share of the start, at any time; default 0.5.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_portfolio(bets=[{'odds': 1.91, 'win_probability': 0.56}, {'odds': '+140', 'line': [2.2, 1.76]}], kelly_multiple=0.5, bankroll=1000)
    >>> round(result.stakes[0], 3)
    0.038
    """
    result: StakingPortfolio = run("staking.portfolio", locals())
    return result


def staking_results(
    text: Data | None = None,
    *,
    currency: Data | None = None,
    rates: Data | None = None,
    date_order: Literal["day_first", "month_first"] | None = None,
    added: Data | None = None,
    columns: Data | None = None,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    commission: Number | None = None,
    closing_margin: Number | None = None,
    bets: Number | None = None,
    bankroll: Number | None = None,
    ruin_loss: Number | None = None,
    risk: Number | None = None,
    paths: Number | None = None,
    seed: Number | None = None,
    spec: Specs | None = None,
) -> StakingResults:
    """Yield from a bet log, and futures drawn from its bets.

    Args:
        currency: Currency to answer in. Results in another are left out, unless it has a rate.
        rates: Worth of one unit of each other currency.
        date_order: How to read 03/04/2025, if the log does not show it.
        text: The log: CSV, a workbook, a pasted table, JSON or tournament summaries.
        added: In order: results keyed by role, which are always new; later exports, which replace what they repeat; and `{rows, typed?, removed?}` with the rows of `logs.read`.
        columns: Overrides the mapping: for a role, a header, a column's number from 1, or null.
        odds_format: How a price that is a plain number is read; default "standard".
        commission: Share to take off each win, or off an exchange market's net win.
        closing_margin: Bookmaker's margin in the closing odds; 0 if de-vigged.
        bets: Future bets to simulate; default 1000.
        bankroll: Bankroll, for the chance of ruin.
        ruin_loss: Ruin is losing more than this share of the bankroll; default 0.5.
        risk: The chance of ruin to allow; default 0.05.
        paths: Futures to draw; 5,000, or fewer if long.
        seed: Seed of the simulation; default 1.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_results(text='Odds,Stake,Result\\n1.91,50,won\\n2.40,25,lost\\n-110,50,push\\n+150,20,won', bets=100, bankroll=1000)
    >>> result.verdict
    'unclear'
    """
    result: StakingResults = run("staking.results", locals())
    return result


def staking_simulate(
    *,
    odds: Number,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    commission: Number | None = None,
    win_probability: Number | None = None,
    edge: Number | None = None,
    bets: Number,
    ruin_loss: Number | None = None,
    bankroll: Number | None = None,
    kelly_multiple: Number | None = None,
    stake_fraction: Number | None = None,
    flat_fraction: Number | None = None,
    true_edge: Number | None = None,
    bets_logged: Number | None = None,
    max_stake: Number | None = None,
    group_size: Number | None = None,
    correlation: Number | None = None,
    paths: Number | None = None,
    seed: Number | None = None,
    spec: Specs | None = None,
) -> StakingSimulate:
    """Ruin, growth and drawdown for a way of staking: simulated, and exact.

    Args:
        odds: The price that you get, in any notation.
        odds_format: How a price that is a plain number is read; default "standard".
        commission: An exchange's share of net winnings; default 0.0.
        win_probability: The chance of winning; or give `edge`.
        edge: Chance × odds - 1, before commission.
        bets: The number of bets.
        ruin_loss: Ruin is being down more than this share of the start, at any time; default 0.5.
        bankroll: The starting bankroll; default 1.0.
        kelly_multiple: Stake this multiple of Kelly; or give one of the next two.
        stake_fraction: Stake this share of the current bankroll.
        flat_fraction: Stake this share of the starting bankroll.
        true_edge: The edge that decides the results, if not the one that sizes the stake.
        bets_logged: The number of past bets behind the edge, for its 95% interval.
        max_stake: The most for one bet, in the unit of `bankroll`.
        group_size: Bets placed at the same time, each at the full stake; default 1.
        correlation: Between the results of any two bets in a group; default 0.0.
        paths: Paths to simulate: 100,000 unless given, or fewer to keep bets × paths to 2 billion.
        seed: The same seed gives the same paths; default 1.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_simulate(odds=2, edge=0.05, kelly_multiple=0.5, bets=1000, paths=10000)
    >>> round(result.decimal_odds, 3)
    2.0
    """
    result: StakingSimulate = run("staking.simulate", locals())
    return result


def staking_solve(
    *,
    odds: Number,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    commission: Number | None = None,
    win_probability: Number | None = None,
    edge: Number | None = None,
    bets: Number,
    ruin_loss: Number | None = None,
    bankroll: Number | None = None,
    risk: Number,
    spec: Specs | None = None,
) -> StakingSolve:
    """The largest stake, never above Kelly, whose exact ruin is within a limit.

    Args:
        odds: The price that you get, in any notation.
        odds_format: How a price that is a plain number is read; default "standard".
        commission: An exchange's share of net winnings; default 0.0.
        win_probability: The chance of winning; or give `edge`.
        edge: Chance × odds - 1, before commission.
        bets: The number of bets.
        ruin_loss: Ruin is being down more than this share of the start, at any time; default 0.5.
        bankroll: The starting bankroll; default 1.0.
        risk: The chance of ruin to allow.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_solve(odds=2, win_probability=0.525, bets=1000, risk=0.05)
    >>> round(result.stake_fraction, 3)
    0.021
    """
    result: StakingSolve = run("staking.solve", locals())
    return result


def staking_wrong(
    *,
    odds: Number,
    odds_format: Literal["standard", "hong_kong", "indonesian", "malay"] | None = None,
    commission: Number | None = None,
    win_probability: Number | None = None,
    edge: Number | None = None,
    bets: Number,
    ruin_loss: Number | None = None,
    bankroll: Number | None = None,
    kelly_multiple: Number | None = None,
    stake_fraction: Number | None = None,
    flat_fraction: Number | None = None,
    true_edge: Number | None = None,
    bets_logged: Number | None = None,
    spec: Specs | None = None,
) -> StakingWrong:
    """Exact ruin and growth if the edge is not the one that sized the stake.

    Args:
        odds: The price that you get, in any notation.
        odds_format: How a price that is a plain number is read; default "standard".
        commission: An exchange's share of net winnings; default 0.0.
        win_probability: The chance of winning; or give `edge`.
        edge: Chance × odds - 1, before commission.
        bets: The number of bets.
        ruin_loss: Ruin is being down more than this share of the start, at any time; default 0.5.
        bankroll: The starting bankroll; default 1.0.
        kelly_multiple: Stake this multiple of Kelly; or give one of the next two.
        stake_fraction: Stake this share of the current bankroll.
        flat_fraction: Stake this share of the starting bankroll.
        true_edge: The edge that decides the results, if not the one that sizes the stake.
        bets_logged: The number of past bets behind the edge, for its 95% interval.
        spec: For a field, how its text is read; a question's choices fill it in.

    >>> result = staking_wrong(odds=2, edge=0.05, true_edge=0.025, kelly_multiple=0.5, bets=100)
    >>> round(result.kelly_fraction, 3)
    0.05
    """
    result: StakingWrong = run("staking.wrong", locals())
    return result
