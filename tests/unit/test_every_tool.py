"""The contract that holds for every tool, found from the declarations."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError, api
from oddsmith.api.result import own_keys
from oddsmith.api.tools import find_tool, start, tool_names

FIELDS = [(name, field) for name in tool_names() for field in find_tool(name).request.fields]
EXTREMES = [0, 1, -1, 2, 0.5, 1e-18, 1e18, -1e18, 1e-9, 1e9, 1 - 1e-16, 1 + 1e-15, 10**400]
AWKWARD = [
    *EXTREMES,
    float("nan"),
    True,
    None,
    "",
    "%",
    "1/0",
    "\ud800",
    [],
    [[]],
    {},
    [None],
    [{}],
]
NEARLY_NUMBERS = st.text('0123456789.,  %$k-+e/;\n\t:x(){}[]"', max_size=24)


def answers_or_refuses(name, request):
    """A request may be valid and long, so a few slices of its work are enough."""
    work = start(name, request, with_view=True)
    try:
        for _ in range(60):
            assert 0 <= next(work) <= 1
    except StopIteration as end:
        assert isinstance(json.loads(end.value)["warnings"], list)
    except InputError as error:
        assert error.field in find_tool(name).request.fields
        assert error.field in str(error)
        json.dumps(error.values, allow_nan=False)


@pytest.mark.parametrize("name", tool_names())
def test_the_example_gives_exactly_the_declared_keys(name):
    tool = find_tool(name)
    reply = api.call(name, tool.example)
    assert set(reply) == {*own_keys(tool.reply), "read", "sources", "warnings"}


@pytest.mark.parametrize("name", tool_names())
def test_an_unknown_field_is_refused(name):
    with pytest.raises(InputError) as refusal:
        api.call(name, {**find_tool(name).example, "blinds_level": 2})
    assert (refusal.value.field, refusal.value.code) == ("blinds_level", "unknown_field")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "field"), FIELDS)
def test_awkward_values_give_an_answer_or_an_input_error(name, field):
    for value in AWKWARD:
        answers_or_refuses(name, {**find_tool(name).example, field: value})


@pytest.mark.slow
@pytest.mark.parametrize(("name", "field"), FIELDS)
@settings(max_examples=20)
@given(text=st.text(max_size=40) | NEARLY_NUMBERS)
def test_any_text_gives_an_answer_or_an_input_error(name, field, text):
    answers_or_refuses(name, {**find_tool(name).example, field: text})


@pytest.mark.parametrize("name", tool_names())
@settings(max_examples=40)
@given(data=st.data())
def test_extreme_numbers_together_give_an_answer_or_an_input_error(name, data):
    example = find_tool(name).example
    numeric = [field for field, value in example.items() if isinstance(value, int | float)]
    changes = {field: st.sampled_from(EXTREMES) for field in numeric}
    answers_or_refuses(name, {**example, **data.draw(st.fixed_dictionaries({}, optional=changes))})
