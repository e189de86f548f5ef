"""The fields that the betting tools share."""

from collections.abc import Sequence
from fractions import Fraction

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, choice, exact, exact_share, whole
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.staking._prices import read_price
from oddsmith.reading.market_odds import split_line
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.odds import STYLES
from oddsmith.staking import rules
from oddsmith.staking.margin import METHODS
from oddsmith.staking.plan import Bet, Plan, Price
from oddsmith.staking.wager import PUSHES

_MOST_OUTCOMES = 200


def _split_line(raw: object, field: str, notes: Notes) -> Sequence[object]:
    entries = split_line(raw) if isinstance(raw, str) else as_list(raw)
    check_count(len(entries), 2, _MOST_OUTCOMES)
    return entries


# Prices stay as they were sent until `odds_format` is known.
ODDS: Reader[object] = Reader("odds", lambda raw, field, notes: raw, accepts="Number")
LINE = Reader(f"list of 2 to {_MOST_OUTCOMES} odds", _split_line, accepts="Data")
AMOUNT = exact(Quantity.MONEY, above=0)
CHANCE = exact_share(at_least=0, at_most=1)
KELLY_MULTIPLE = exact_share(at_least=0)
EDGE = exact_share(at_least=-1, doubtful_from=1)

ODDS_FORMAT = optional(choice(*STYLES), "How a price that is a plain number is read", "standard")
COMMISSION = optional(
    exact_share(at_least=0, below=1, doubtful_from=0.2),
    "An exchange's share of net winnings",
    Fraction(0),
)
METHOD = optional(choice(*METHODS), "How a line is de-vigged", "power")
ODDS_HELP = "The price that you get, in any notation"
OUTCOME = optional(whole(at_least=1), "Your selection's place in `line`, from 1", 1)
PUSH_PROBABILITY = optional(exact_share(at_least=0, below=1), "The chance of landing on the line")
PUSH_IS = optional(
    choice(*PUSHES), "What landing on the line does. In a `line` of three, that is the middle one"
)
RUIN_LOSS = optional(
    exact_share(above=0, at_most=1),
    "Ruin is being down more than this share of the start, at any time",
    Fraction(1, 2),
)


class BetFields(Request):
    odds: object = required(ODDS, ODDS_HELP)
    odds_format: str = ODDS_FORMAT
    commission: Fraction = COMMISSION
    win_probability: Fraction | None = optional(CHANCE, "The chance of winning; or give `edge`")
    edge: Fraction | None = optional(EDGE, "Chance × odds - 1, before commission")
    bets: int = required(whole(at_least=1, at_most=100_000), "The number of bets")
    ruin_loss: Fraction = RUIN_LOSS
    bankroll: Fraction = optional(AMOUNT, "The starting bankroll", Fraction(1))

    def price(self, notes: Notes) -> Price:
        odds = read_price(self.odds, "odds", self.odds_format, notes, chance=self.win_probability)
        return Price(odds, self.commission)

    def believed(self, price: Price, notes: Notes) -> Bet:
        self.one_of("win_probability", "edge")
        return rules.believed_bet(price, self.win_probability, self.edge, notes.warn)


class StakeFields(BetFields):
    kelly_multiple: Fraction | None = optional(
        KELLY_MULTIPLE, "Stake this multiple of Kelly; or give one of the next two"
    )
    stake_fraction: Fraction | None = optional(CHANCE, "Stake this share of the current bankroll")
    flat_fraction: Fraction | None = optional(CHANCE, "Stake this share of the starting bankroll")
    true_edge: Fraction | None = optional(
        EDGE, "The edge that decides the results, if not the one that sizes the stake"
    )
    bets_logged: int | None = optional(
        whole(at_least=1), "The number of past bets behind the edge, for its 95% interval"
    )

    def plan(self, price: Price, believed: Bet, notes: Notes, group: int = 1) -> Plan:
        """Sized for the bet as believed, and played at the true edge."""
        sizing = self.one_of("kelly_multiple", "stake_fraction", "flat_fraction")
        size = getattr(self, sizing)
        plan = rules.sized_plan(
            believed, sizing, size, self.bets, self.ruin_loss, group, notes.warn
        )
        return rules.misjudged(plan, price, self.true_edge, notes.warn)
