"""`crash.anchor`: does a round's hash lead back to one that was known earlier?"""

from oddsmith.api.crash import _fields, _scheme
from oddsmith.api.notes import Notes
from oddsmith.api.readers import hexadecimal, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.anchor import chain_era, walk_to
from oddsmith.crash.layout import Round
from oddsmith.crash.schemes import Scheme
from oddsmith.views.crash.scheme import scheme_view
from oddsmith.work import Work

MOST_STEPS = 200_000_000


class Anchor(Request):
    scheme: Scheme = required(_scheme.scheme(), "A scheme whose seeds form a chain")
    seed: str = required(hexadecimal(), "The hash of the round to start from")
    anchor: str | None = optional(
        hexadecimal(), "An earlier hash to reach; by default the scheme's published end"
    )
    max_steps: int = optional(whole(at_least=1, at_most=MOST_STEPS), "When to give up", MOST_STEPS)
    round: int | None = optional(_fields.round_number(), "Its number, which tells the distance")


def answer(request: Anchor, notes: Notes) -> Work[Reply]:
    scheme = chain_era(request.scheme, request.round, notes.warn)
    start = Round(request.seed, request.round)
    walk = yield from walk_to(scheme, start, request.anchor, request.max_steps, notes.warn)
    return {
        "found": walk.steps is not None,
        "steps": walk.steps,
        "view": lambda: walk._asdict() | {"scheme": scheme_view(scheme)},
    }


class CrashAnchor(Result):
    found: bool = key("Whether the anchor was reached within `max_steps`")
    steps: int | None = key("How many rounds earlier the anchor is; null if it was not reached")


TOOL = Tool(
    "Walk a hash chain back to its published end, or to a hash noted earlier",
    Anchor,
    answer,
    CrashAnchor,
    example={
        "scheme": "bcgame-2022",
        "seed": "fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108",
        "anchor": "1bae1ce6a97a6aed332982d27d45513e56f61b8b4b993330ba56c49a3791ace1",
        "max_steps": 1000,
    },
)
