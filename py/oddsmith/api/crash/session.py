"""`crash.session`: were these bets just bad luck?"""

from oddsmith.api.crash import _fields
from oddsmith.api.crash._session import judge_bets
from oddsmith.api.notes import Notes
from oddsmith.api.readers import text
from oddsmith.api.request import optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.recognise import listed_site
from oddsmith.errors import blaming
from oddsmith.reading.crash.columns import Headers, crash_table
from oddsmith.reading.crash.titles import site_named
from oddsmith.work import Work, uncounted


class Session(_fields.Distribution):
    text: str = required(text(), "Your own bets: a table with each stake and its payout or profit")
    cash_out: int | None = optional(_fields.target(), _fields.CASH_OUT_HELP)


def answer(request: Session, notes: Notes) -> Work[Reply]:
    with blaming("text"):
        named = listed_site(site_named(request.text))
        table = yield from uncounted(crash_table(request.text, "text", notes))
    headers = Headers(table, "text", notes)
    scheme = request.scheme or (named if request.edge is None else None)
    return (yield from judge_bets(headers, scheme, request.edge, request.cash_out, notes))


class CrashSession(Result):
    bets: int = key("How many bets were read")
    staked: float = key("The sum of their stakes")
    profit: float = key("What came back, less the stakes")
    expected: float = key("The average profit of such bets")
    chance_as_bad: float = key("That a fair game gives this profit or less on the same bets")


TOOL = Tool(
    "What your own crash bets lost, and how often a fair game goes as badly",
    Session,
    answer,
    CrashSession,
    example={"edge": 0.02, "text": "Stake,Auto cash-out,Payout\n10,2x,0\n20,2x,0\n40,1.5x,60"},
)
