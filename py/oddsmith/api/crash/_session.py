"""The answer about a player's own bets, which `crash.session` and `crash.check` share."""

from decimal import Decimal
from fractions import Fraction
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.tools import Reply
from oddsmith.crash import eras
from oddsmith.crash.bets import cash_outs, chance_to_win
from oddsmith.crash.odds import survival_of
from oddsmith.crash.schemes import Scheme
from oddsmith.errors import Question, blaming, offer
from oddsmith.reading.crash.bets import read_bets
from oddsmith.reading.crash.columns import Headers
from oddsmith.views.crash.session import session_view
from oddsmith.work import Stages, Work

_USUAL_EDGES = (0.01, 0.02, 0.03, 0.04, 0.05)


def judge_bets(
    headers: Headers, scheme: Scheme | None, edge: Fraction | None, aim: int | None, notes: Notes
) -> Work[Reply]:
    """`aim` is the cash-out, in cents, of the lost bets that state none."""
    from oddsmith.crash.luck import chance_at_most  # loads NumPy

    stages = Stages(2)
    with blaming("text"):
        bets = yield from stages.run(read_bets(headers))
    if scheme is None and edge is None:
        edges = [
            offer("edge_is", {"edge": e}, value=e, limit=round(1 - e, 2)) for e in _USUAL_EDGES
        ]
        # The same header may come from another site, so the reply holds only for these bets.
        raise Question("which_edge", edges, "edge", scope=repr(bets[:20]))
    survival = survival_of(eras.for_odds(scheme, edge).layout)
    aims = cash_outs(bets, survival, Decimal(aim) / 100 if aim else None)
    pairs = list(zip(bets, aims, strict=True))
    wins = [(float(bet.stake * aim), chance_to_win(survival, aim)) for bet, aim in pairs]
    returned = sum(bet.stake * aim for bet, aim in pairs if bet.returned)
    staked = sum(bet.stake for bet in bets)
    return {
        "bets": len(bets),
        "staked": float(staked),
        "profit": float(sum(bet.returned for bet in bets) - staked),
        "expected": sum(payout * chance for payout, chance in wins) - float(staked),
        "chance_as_bad": (yield from stages.run(chance_at_most(wins, float(returned)))),
        "view": partial(session_view, bets, aims, wins, said=aim is not None),
    }
