"""What the tests of pasted stacks, hands and payouts share. The names are made up."""

import pytest

from oddsmith import InputError, api
from oddsmith.api.notes import Notes
from oddsmith.api.stacks import players
from support.asking import outcomes, question

NAMES, CHIPS = ["Otter", "Blue Heron", "fox77"], [15000, 3500, 900]


def read(text, reader=None):
    notes = Notes()
    found = (reader or players(fewest=1, most=20_000)).now(text, "field", notes)
    return found, [warning["code"] for warning in notes.warnings]


def with_stacks(text):
    return api.call("icm.equity", {"stacks": text, "payouts": [1]})


def prizes(text):
    reply = api.call("icm.equity", {"stacks": [1] * 30, "payouts": text})
    amounts = reply["read"].get("payouts")
    assert reply["pool"] == pytest.approx(sum(amounts[:30]))
    return amounts


def assert_is_read(field, text, truth):
    """An ordinary paste: right at once, and without a warning."""
    reply = api.call("icm.read", {field: text})
    assert (_figures(reply), reply["warnings"]) == (truth, []), text


def assert_is_read_or_asked(field, text, truth, steps=2):
    """A doubtful paste: right at once, or a question that has the truth among its choices."""
    replies = outcomes("icm.read", {field: text}, steps)
    assert truth in (_figures(reply) for reply, _ in replies), text


def assert_is_asked(field, text, code, truth):
    assert question("icm.read", {field: text}).code == code
    assert_is_read_or_asked(field, text, truth)


def _figures(reply):
    return reply["stacks"] or reply["prizes"]


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


def refusal(**request):
    with pytest.raises(InputError) as refused:
        api.call("icm.equity", {"stacks": [3, 2, 1], "payouts": [2, 1], **request})
    return refused.value.field, refused.value.code, refused.value.row
