"""Calls to the two tools that read a log. In a text, `|` ends a line."""

import pytest
from pytest import approx

from oddsmith import InputError
from support import asking
from support.views import call_with_view

TOOLS = {"poker": ("bankroll.results", {}), "bets": ("staking.results", {"bets": 10, "paths": 20})}


def as_call(tool, text, **fields):
    name, usual = TOOLS[tool.__name__]
    text = text.replace("|", "\n") if isinstance(text, str) and "\n" not in text else text
    return name, {"text": text, **usual, **fields}


def poker(text, **fields):
    return call_with_view(*as_call(poker, text, **fields))


def bets(text, **fields):
    return call_with_view(*as_call(bets, text, **fields))


def warned(reply):
    return {warning["code"] for warning in reply["warnings"]}


def refusal(tool, text, **fields):
    with pytest.raises(InputError) as caught:
        tool(text, **fields)
    assert not caught.value.choices
    return caught.value.field, caught.value.code


def question(tool, text, **fields):
    return asking.question(*as_call(tool, text, **fields))


def replying(tool, text, *codes, **fields):
    """The reply after choosing these, in turn."""
    for code in codes:
        choices = question(tool, text, **fields).choices
        fields |= next(choice["set"] for choice in choices if choice["code"] == code)
    return tool(text, **fields)


def profits(tool, text, **fields):
    """The totals that one question leads to."""
    question(tool, text, **fields)
    replies = asking.outcomes(*as_call(tool, text, **fields), steps=1)
    return approx(sorted(reply["profit"] for reply, _ in replies))


def left_out(reply):
    lines = {}
    for unused in reply["sources"]["text"]["unused_lines"]:
        lines.setdefault(unused["code"], []).append(unused["line"])
    return {reason: sorted(numbers) for reason, numbers in lines.items()}
