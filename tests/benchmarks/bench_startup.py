"""From navigation to an answer, against stock PyScript and Pyodide importing NumPy."""

import shutil
import tempfile
from pathlib import Path

from sitebuild.downloads import wheels
from sitebuild.tools import NODE_MODULES, SINGLE_FILE, SITE, browser
from support.hosting import PublicHost, hosted, running

PEER = "Stock PyScript, `import numpy`"
SLOW_LINE = 1_600_000  # bits a second
STOCK_PAGE = """<!doctype html><script type="module">
import { PyWorker } from "./pyscript/core.js";
await PyWorker("main.py", {
  version: new URL("pyodide/pyodide.mjs", location.href).href,
  config: { sync_main_only: true, files: { "numpy.zip": "/lib/python3.14/site-packages/*" } },
  async: true,
}).then((worker) => worker.sync.version());
window.finished = performance.now();
</script>"""
STOCK_PYTHON = """import numpy
version = lambda: numpy.__version__
__export__ = ["version"]
"""
NOTE_FIRST_ANSWER = """new MutationObserver(() => {
  if (document.querySelector("[data-state=answered]")) window.finished ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });"""
# Links, so that the figures are there from the start and are not the example's.
LINK = "#/icm/equity?v=1&stacks={}&payouts=50/30/20&unlisted=spread"
TYPED = LINK.format("4100/2700/1900/1300")
# More players than the plain Python method takes, so that NumPy is imported.
LARGE_FIELD = LINK.format("/".join(map(str, range(100, 130))))


def time_to_answer(context, address):
    page = context.new_page()
    page.add_init_script(NOTE_FIRST_ANSWER)
    page.wait_for_timeout(700)  # the browser's own work on a new window
    page.goto(address, wait_until="commit")
    return page.wait_for_function(
        "() => window.finished", polling=200, timeout=300_000
    ).json_value()


def first_visit(bench, address):
    def timed():
        with bench.browser.new_context() as context:  # empty caches every time
            return time_to_answer(context, address)

    return timed


def repeat_visit(bench, address, profile, *, kept_offline=False):
    """In a browser started afresh, so that only what it keeps on disk can help."""

    def timed():
        with bench.browser.browser_type.launch_persistent_context(
            profile, executable_path=browser(), args=["--disable-gpu"]
        ) as context:
            elapsed = time_to_answer(context, address)
            page = context.pages[-1]
            if kept_offline:
                page.wait_for_selector("#offline-status[data-state=ready]", timeout=120_000)
            page.wait_for_timeout(2000)  # it writes compiled code a little later
            return elapsed

    return timed


def stock_site(folder):
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide")
    shutil.copy(wheels()["numpy"], folder / "numpy.zip")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    (folder / "main.py").write_text(STOCK_PYTHON, encoding="utf-8")
    return folder


def rows(bench):
    with tempfile.TemporaryDirectory() as scratch:
        stock = stock_site(Path(scratch, "stock"))
        with hosted(stock) as theirs:
            yield from first_visits(bench, theirs)
        with running(PublicHost(SITE)) as ours, running(PublicHost(stock)) as theirs:
            yield bench.compare(
                "First typed answer, repeat visit",
                f"{PEER}, repeat visit",
                repeat_visit(bench, ours + TYPED, Path(scratch, "ours"), kept_offline=True),
                repeat_visit(bench, theirs, Path(scratch, "theirs")),
                runs=min(bench.options.runs, 3),
                warm_ups=2,
            )
        yield from slow_visits(bench, stock)


def first_visits(bench, stock):
    jobs = {
        "The Preflop tab's example, site": (bench.site + "#/pushfold/solve", None),
        "First typed answer, site": (bench.site + TYPED, 0.4),
        "First typed answer, single file": (SINGLE_FILE.as_uri() + TYPED, 0.4),
        "First typed answer that needs NumPy, site": (bench.site + LARGE_FIELD, 0.55),
    }
    ours = {job: (first_visit(bench, address), target) for job, (address, target) in jobs.items()}
    return bench.compare_several(ours, PEER, first_visit(bench, stock))


def slow_visits(bench, stock):
    """Once only: the line sets these times, and the peer's takes a minute."""
    with (
        running(PublicHost(SITE, SLOW_LINE)) as site,
        running(PublicHost(SITE, SLOW_LINE)) as other_line,
        running(PublicHost(stock, SLOW_LINE)) as theirs,
    ):
        ours = {
            "Opening example, at 1.6 Mbit/s": (first_visit(bench, site), None),
            "First typed answer, at 1.6 Mbit/s": (first_visit(bench, other_line + TYPED), None),
        }
        return bench.compare_several(ours, PEER, first_visit(bench, theirs), runs=1, warm_ups=0)
