"""`crash.chain`: the rounds before a given one, from its hash alone."""

from functools import partial

from oddsmith.api.crash import _fields, _scheme
from oddsmith.api.notes import Notes
from oddsmith.api.readers import hexadecimal, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.anchor import chain_era, earlier_rounds
from oddsmith.crash.layout import Round
from oddsmith.crash.multiplier import as_texts
from oddsmith.crash.schemes import Scheme
from oddsmith.reading.crash.values import MOST_ROUNDS
from oddsmith.views.crash.statistics import chain_view
from oddsmith.work import Work


class Chain(Request):
    scheme: Scheme = required(_scheme.scheme(), "A scheme whose seeds form a chain")
    seed: str = required(hexadecimal(), "The hash of the latest round to list")
    count: int = required(whole(at_least=1, at_most=MOST_ROUNDS), "Rounds to list")
    round: int | None = optional(
        _fields.round_number(), "That round's number; the list then stops where its era began"
    )


def answer(request: Chain, notes: Notes) -> Work[Reply]:
    scheme = chain_era(request.scheme, request.round, notes.warn)
    newest = Round(request.seed, request.round)
    listing = yield from earlier_rounds(scheme, newest, request.count, notes.warn)
    view = partial(chain_view, scheme, request.round, listing)
    return {"multipliers": as_texts(listing.cents), "view": view}


class CrashChain(Result, table="multipliers"):
    multipliers: list[str | None] = key(
        "From the given round back in time; fewer than `count`, with a warning, if the chain or "
        "the era starts sooner"
    )


TOOL = Tool(
    "List the crash rounds that came before a game hash",
    Chain,
    answer,
    CrashChain,
    example={
        "scheme": "bcgame-2022",
        "seed": "fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108",
        "count": 5,
    },
)
