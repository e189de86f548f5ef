"""The page answers before it has everything, and fetches the rest when it is needed."""

import ast
import json
from threading import Event

import pytest
from playwright.sync_api import expect

from sitebuild.assets import LATER
from sitebuild.sources import shipped_files
from sitebuild.tools import ROOT, SINGLE_FILE, SITE
from support.app import panel_ids
from support.hosting import PublicHost, running

LARGE_FIELD = {"stacks": [1] * 40, "payouts": [50, 30]}  # needs NumPy; each is worth 2
NATIVE_ONLY = {"oddsmith.api.python_values", "oddsmith.library.functions"}
FACTS = "JSON.parse(document.getElementById('build.json').textContent)"


@pytest.fixture
def host():
    """Holds back the interpreter and each later pack, until its gate is set."""
    server = PublicHost(SITE)
    server.gates = {name.partition(".")[0]: Event() for name in ["pyodide", *LATER]}
    with running(server) as server.address:
        yield server
        for gate in server.gates.values():
            gate.set()


def test_the_example_comes_first_then_typed_answers_then_the_libraries(visit, host):
    app = visit(host.address).open()
    example = app.headline
    bar = app.page.locator("#download")
    expect(bar).to_contain_text("MB")

    app.type(stacks="700 200 100")
    expect(app.page.locator(".panel")).to_have_attribute("data-state", "working")
    host.gates["pyodide"].set()
    assert app.headline != example
    expect(bar).to_be_hidden()
    assert app.page.evaluate(
        "oddsmith.call('crash.verify', {scheme: 'stake', seed: 'ab'.repeat(32)})"
    )
    assert sum(host.sent.values()) <= 5_500_000

    [(call, reply)] = app.page.evaluate(FACTS)["examples"]["opening"].items()
    tool, _, request = call.partition(" ")
    assert app.call(tool, json.loads(request)) | {"view": None} == json.loads(reply) | {
        "view": None
    }

    app.page.evaluate("sent => { window.large = oddsmith.call('icm.equity', sent) }", LARGE_FIELD)
    expect(bar).to_contain_text("MB")
    assert app.call("icm.equity", {"stacks": [1, 1], "payouts": [8]})["equity"] == [4, 4]
    host.gates["library"].set()
    host.gates["numpy"].set()
    assert app.page.evaluate("large")["equity"] == pytest.approx([2] * 40)
    expect(bar).to_be_hidden()


def test_every_tab_opens_on_its_example_before_python_has_arrived(visit, host, language):
    app = visit(host.address, language=language).open()
    waiting = [panel for panel in panel_ids() if app.go_to(panel).state != "answered"]
    assert waiting == ["crash.anchor"]  # long work, which waits for its button
    host.gates["pyodide"].set()


def test_a_library_that_fails_to_load_is_said_so_and_tried_again(visit, site):
    app = visit(site)
    app.context.route("**/numpy-*", lambda route: route.abort())
    attempt = "sent => oddsmith.call('icm.equity', sent).catch(error => error.code)"
    assert app.open().page.evaluate(attempt, LARGE_FIELD) == "not_loaded"
    app.context.unroute("**/numpy-*")
    assert app.page.evaluate(attempt, LARGE_FIELD)["equity"] == pytest.approx([2] * 40)
    assert all("Failed to load" in error for error in app.errors)
    app.errors.clear()


def imported_modules():
    """Every module that the package names in an import, at any depth."""
    for path in (ROOT / name for name in shipped_files() if name.endswith(".py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_nothing_that_the_package_imports_or_reads_was_left_out(visit):
    tables = [path for path in ROOT.glob("py/oddsmith/data/*.*") if path.suffix != ".py"]
    sizes = {path.name: path.stat().st_size for path in tables}
    modules = sorted({*imported_modules(), "py_ecc.optimized_bls12_381"} - NATIVE_ONLY)
    check = f"""
import importlib, json
def start(*_, **__):
    yield 0
    for name in {modules!r}:
        importlib.import_module(name)
    return json.dumps({{name: len(data.read_bytes(name)) for name in {list(sizes)!r}}})
"""
    app = visit(SINGLE_FILE.as_uri(), offline=True).open()
    app.call("icm.equity", {"stacks": [1, 1], "payouts": [8]})
    app.page.workers[0].evaluate("code => { python.runPython(code) }", check)
    assert app.call("any", {}) == sizes
