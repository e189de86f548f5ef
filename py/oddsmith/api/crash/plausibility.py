"""`crash.plausibility`: could this list of multipliers have come from the scheme?"""

from oddsmith.api.crash._fields import Distribution
from oddsmith.api.notes import Notes
from oddsmith.api.readers import text
from oddsmith.api.request import required
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.assessment import assess
from oddsmith.crash.plausibility import FEWEST_ROUNDS
from oddsmith.errors import InputError, blaming
from oddsmith.reading.crash.multipliers import read_multipliers
from oddsmith.views.crash.statistics import statistics_view
from oddsmith.work import Stages, Work


class Plausibility(Distribution):
    multipliers: str = required(
        text(),
        "The crash points of 10 to 200,000 consecutive rounds, oldest or newest first: "
        "a list, or a table with a column of them",
    )


def answer(request: Plausibility, notes: Notes) -> Work[Reply]:
    layout, stages = request.layout(notes), Stages(2)
    with blaming("multipliers"):
        cents = yield from stages.run(read_multipliers(request.multipliers, "multipliers", notes))
    result = yield from stages.run(assess(cents, layout))
    if result is None:
        raise InputError(
            "too_few_rounds_to_judge", "multipliers", limit=FEWEST_ROUNDS, count=len(cents)
        )
    return {
        "rounds": result.rounds,
        "flagged": result.flagged,
        "p_value": result.p_value,
        "instant_crashes": result.finding.checks["instant_crashes"].observed,
        "longest_low_streak": result.streak.length,
        "streak_chance": result.streak.chance,
        "edge": {key: getattr(result.edge, key) for key in ("estimate", "low", "high", "caught")},
        "view": lambda: {"plausibility": statistics_view(result)},
    }


class ImpliedEdge(Record):
    estimate: float = key("The edge that the instant crashes imply")
    low: float = key("The lower end of its 99% interval")
    high: float = key("The upper end of its 99% interval")
    caught: float | None = key(
        "A true edge this high is flagged at least 9 times in 10; null if none is"
    )


class CrashPlausibility(Result):
    rounds: int = key("How many rounds were read")
    flagged: bool = key(
        "Whether the history is unusual. At most 1 honest history in 100 is flagged"
    )
    p_value: float = key(
        "At most this share of honest histories look as unusual, over all the checks"
    )
    instant_crashes: int = key("Rounds that ended below 1.01×")
    longest_low_streak: int = key("Most rounds in a row under 2×")
    streak_chance: float = key(
        "Chance of a streak as long in 1,000 rounds, or in these if they are more. A short list "
        "that stands out only by an ordinary streak is not flagged"
    )
    edge: ImpliedEdge = key("What the instant crashes say of the edge")


TOOL = Tool(
    "Whether a history of crash multipliers is plausible for a scheme or an edge",
    Plausibility,
    answer,
    CrashPlausibility,
    example={
        "edge": 0.02,
        "multipliers": [1.42, 3.07, 1.0, 1.19, 12.6, 2.31, 1.75, 1.08, 5.44, 2.02, 1.33, 1.96],
    },
)
