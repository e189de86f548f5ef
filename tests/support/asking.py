"""The oracle for readers. An ordinary input is right at once, and a doubtful one is right or asks.

`is_right` takes a reply and says whether its figures are the true ones.
"""

import pytest

from oddsmith import InputError, api


def question(tool, request):
    with pytest.raises(InputError) as asked:
        api.call(tool, request)
    assert asked.value.choices, f"refused: {asked.value}"
    return asked.value


def outcomes(tool, request, steps=2):
    """The reply at the end of every way of answering, and how many questions led to it."""
    try:
        yield api.call(tool, request), 0
    except InputError as error:
        for choice in error.choices if steps else ():
            for reply, asked in outcomes(tool, request | choice["set"], steps - 1):
                yield reply, asked + 1


def assert_right_or_asks(tool, request, is_right, steps=2):
    assert any(is_right(reply) for reply, _ in outcomes(tool, request, steps))


def assert_asks(tool, request, is_right, steps=2):
    question(tool, request)
    assert_right_or_asks(tool, request, is_right, steps)
