"""`pushfold.solve`: the Nash ranges of a whole table."""

from oddsmith.api.notes import Notes
from oddsmith.api.pushfold._table import PushFoldFields
from oddsmith.api.result import Record, Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.poker.cards import share
from oddsmith.poker.ranges import write_range
from oddsmith.preflop.equilibrium import solve, warn_of_shortfalls
from oddsmith.preflop.push_or_fold import as_locks, by_key
from oddsmith.preflop.seating import warn_of_limits
from oddsmith.work import Work


def answer(request: PushFoldFields, notes: Notes) -> Work[Reply]:
    game, seating = request.seated(notes)
    table, rows, locked = seating.table, seating.rows, request.locks(seating)
    warn_of_limits(table, False, notes.warn)
    solution = yield from solve(table, request.rules(), as_locks(table, locked))
    warn_of_shortfalls(solution, notes.warn)
    return {
        "spots": [
            {
                "player": rows[seat] + 1,
                "after": [rows[other] + 1 for other in after],
                "play": (play := spot.play[1].tolist()),
                "gain": solution.rounded(spot.value[1] - spot.value[0], 7).tolist(),
                "share": share(play),
                "range": write_range(play),
            }
            for (seat, after), spot in by_key(solution).items()
        ],
        "equity": seating.by_row(solution.equity, len(game.listed)),
        "exploitability": solution.exploitability,
    }


class PushSpot(Record):
    player: int = key("Who decides: a row of `stacks` from 1")
    after: list[int] = key(
        "Those before who are all-in. One all-in from a blind or ante has no spot"
    )
    play: list[float] = key(
        "Each hand's chance of going all-in: `AA AKs … A2s`, `AKo KK …`, to `22`"
    )
    gain: list[float] = key("Each hand's value of all-in less fold, in the unit of `equity`")
    share: float = key("Of the 1,326 hands")
    range: str = key("The range as text")


class PushfoldSolve(Result, table="spots"):
    spots: list[PushSpot] = key(
        "Every decision: by the length of `after`, then `after`, then the order of action"
    )
    equity: list[float | None] = key(
        "Each player's worth after the hand, with bounties; null for one not dealt in"
    )
    exploitability: float = key(
        "The most that a player gains by leaving unlocked ranges, in big blinds"
    )


TOOL = Tool(
    "Nash ranges for a table at which each player goes all-in or folds",
    PushFoldFields,
    answer,
    PushfoldSolve,
    example={
        "stacks": [8000, 14000, 5000],
        "small_blind": 500,
        "big_blind": 1000,
        "payouts": [50, 30, 20],
    },
)
