"""What holds for every panel and tool, found from the locales and the declarations."""

import pytest

from oddsmith.api.tools import find_tool, tool_names
from sitebuild.tools import SINGLE_FILE
from support.app import DESKTOP, PHONE, panel_ids
from support.views import call_with_view

CALCULATORS = sorted({panel.split(".")[0] for panel in panel_ids()})
CUT_OFF = """[...document.querySelectorAll(".answer > .table .scroller")]
    .filter(frame => frame.scrollWidth > frame.clientWidth).map(frame => frame.textContent)"""


@pytest.mark.parametrize("calculator", CALCULATORS)
@pytest.mark.parametrize(
    ("language", "width", "theme"), [("en", DESKTOP, "light"), ("ru", PHONE, "dark")]
)
def test_every_panel_opens_with_an_answered_example(visit, calculator, language, width, theme):
    app = visit(language=language, width=width, theme=theme)
    examples = {}
    for panel in [panel for panel in panel_ids() if panel.startswith(calculator)]:
        if app.open(panel).state == "idle":
            app.run()
        assert app.headline, panel
        for slip in ("undefined", "NaN", "null", "[object"):
            assert slip not in app.page.inner_text("main"), panel
        assert app.page.evaluate(CUT_OFF) == [], panel
        for field, example in app.boxes().items():
            assert examples.setdefault(field, example) == example, (panel, field)
        app.check()


def differences(ours, theirs, path=""):
    if isinstance(theirs, dict) and ours.keys() == theirs.keys():
        return [d for key in theirs for d in differences(ours[key], theirs[key], f"{path}.{key}")]
    if isinstance(theirs, list) and len(ours) == len(theirs):
        return [d for pair in zip(ours, theirs, strict=True) for d in differences(*pair, path)]
    expected = pytest.approx(theirs, rel=1e-9, abs=1e-9) if type(theirs) is float else theirs
    return [] if ours == expected else [(path, ours, theirs)]


def test_the_single_file_answers_as_native_python_does_views_included(visit):
    app = visit(SINGLE_FILE.as_uri(), offline=True).open()
    found = []
    for name in tool_names():
        example = find_tool(name).example
        in_page = app.page.evaluate("call => oddsmith.call(...call, {view: true})", [name, example])
        found += differences(in_page, call_with_view(name, example), name)[:3]
    assert found == []
