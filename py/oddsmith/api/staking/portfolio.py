"""`staking.portfolio`: joint Kelly stakes for bets that are open together."""

from fractions import Fraction
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.readers import whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.staking._bet import AMOUNT, KELLY_MULTIPLE, METHOD, ODDS_FORMAT, RUIN_LOSS
from oddsmith.api.staking._slip import SLIP, SlipEntry, read_rows
from oddsmith.api.tools import Reply, Tool
from oddsmith.staking.portfolio import Policy, size_slip
from oddsmith.views.staking.portfolio import view
from oddsmith.work import Stages, Work


class PortfolioRequest(Request):
    bets: list[SlipEntry] = required(
        SLIP,
        "Each has `odds`, and `win_probability`, `edge`, `fair_odds` or a sharp `line`. A chance "
        "is that of the selection's full win, also where `side` is `lay`. Bets with one `event` "
        "exclude each other, unless they share a `name`. Bets with one `moves_with` win and lose "
        "together as far as they can. `placed` fixes a stake, in money: of a lay, the backer's",
    )
    odds_format: str = ODDS_FORMAT
    method: str = METHOD
    kelly_multiple: Fraction = optional(
        KELLY_MULTIPLE, "Full Kelly is played on this share of the bankroll", Fraction(1)
    )
    bankroll: Fraction = optional(AMOUNT, "The bankroll, placed stakes included", Fraction(1))
    max_stake: Fraction | None = optional(AMOUNT, "The most to risk on a bet, in money")
    max_total: Fraction | None = optional(AMOUNT, "The most that the day may lose, in money")
    days: int = optional(whole(at_least=1, at_most=1000), "Such days in a season", 40)
    ruin_loss: Fraction = RUIN_LOSS


def answer(request: PortfolioRequest, notes: Notes) -> Work[Reply]:
    stages = Stages(2)
    slip, written = yield from stages.run(
        read_rows(request.bets, request.odds_format, request.method, notes)
    )
    policy = Policy(request.bankroll, request.kelly_multiple, request.max_stake, request.max_total)
    sized = yield from stages.run(
        size_slip(slip, policy, request.days, request.ruin_loss, notes.warn)
    )
    return {
        "names": [row.name for row in slip],
        "stakes": sized.stakes,
        "total": sum(sized.stakes),
        "growth": sized.growth,
        "amounts": sized.amounts,
        "alone": sized.alone,
        "edges": [float(row.wager.edge) for row in slip],
        "day": sized.figures,
        "season_ruin": sized.season_ruin,
        "view": partial(view, slip, written, policy, sized, request.days, request.ruin_loss),
    }


class DayProfit(Record):
    mean: float
    worst: float
    p05: float
    median: float
    p95: float
    best: float
    chance_of_loss: float


class StakingPortfolio(Result, table=("names", "stakes", "amounts", "alone", "edges")):
    names: list[str] = key("Each bet's name, if any")
    stakes: list[float] = key(
        "The share of the bankroll at risk on each bet, placed or not; a lay's liability"
    )
    total: float = key("Their sum")
    growth: float = key("The mean logarithm of the factor by which the day changes the bankroll")
    amounts: list[float] = key("Each stake in money; of a lay, the backer's stake")
    alone: list[float] = key("The share that each bet would get if it were the only one")
    edges: list[float] = key("Each bet's mean profit per unit at risk, after commission")
    day: DayProfit = key(
        "The day's profit in money: `mean`, `worst`, `p05`, `median`, `p95`, `best`; and "
        "`chance_of_loss`"
    )
    season_ruin: float = key(
        "The chance of ruin in `days` such days, each staked in the same shares"
    )


TOOL = Tool(
    "Joint Kelly stakes for a slip of bets that are open together",
    PortfolioRequest,
    answer,
    StakingPortfolio,
    example={
        "bets": [{"odds": 1.91, "win_probability": 0.56}, {"odds": "+140", "line": [2.2, 1.76]}],
        "kelly_multiple": 0.5,
        "bankroll": 1000,
    },
)
