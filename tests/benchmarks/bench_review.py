"""A night's review, through its tab, since that is what keeps solutions and starts workers."""

import time

from benchmarks.harness import STAKING_LOOP, Row
from support.nights import night

HANDS = 300


def rows(bench):
    whole, first, again = timed(bench.browser, bench.site, {"night.txt": night(HANDS).encode()})
    loop = min(bench.staking_loop() for _ in range(2))
    yield Row(f"Review {HANDS} hands", STAKING_LOOP, whole, loop, 30)
    yield Row("The first of their verdicts", STAKING_LOOP, first, loop, 1.75)
    yield Row("The same review after a reload", STAKING_LOOP, again, loop, None)


def timed(browser, site, files):
    """Milliseconds to the answer, to the first solved hand, and to the answer after a reload."""
    page = browser.new_context(service_workers="block", locale="en-US").new_page()
    page.set_default_timeout(600_000)
    page.goto(site + "#/pushfold/review")
    answered = "[data-state=answered]"
    page.wait_for_selector(answered)
    page.evaluate("oddsmith.call('cards.equity', {ranges: ['AA', 'KK']})")  # starts the worker
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
    marks = [time.perf_counter()]
    page.locator("[data-field=text] input[type=file]").set_input_files(chosen)
    page.wait_for_selector(".waiting:text-matches('Solved [1-9]')")
    marks.append(time.perf_counter())
    page.wait_for_selector(answered)
    marks.append(time.perf_counter())
    page.reload()
    page.wait_for_selector(answered)
    start, first, whole, again = *marks, time.perf_counter()
    page.context.close()
    return [1000 * it for it in (whole - start, first - start, again - whole)]
