"""Hash chains against a JavaScript loop that must give the same answer, and the slower checks."""

from statistics import median

from benchmarks.harness import STAKING_LOOP, Row
from support.app import App
from twins.crash import SALTS, as_table, chain_history, previous, sha
from unit.crash.test_signatures import ROUNDS as SIGNED

SEED = sha("made up")
PEERS = {"list": "hash-wasm", "walkText": "hash-wasm", "walkBytes": "@noble/hashes"}
LISTED, STEPS = 100_000, 500_000
CHAINS = {"text": "bustabit-2018", "bytes": "bustabit-2025"}
WATCH_TASKS = """() => {
    window.tasks = [50];  // a shorter one is not reported
    const note = list => tasks.push(...list.getEntries().map(task => task.duration));
    new PerformanceObserver(note).observe({type: "longtask"});
}"""


def rows(bench):
    yield from chains(bench)
    plan = {"edge": 0.02, "target": 2, "stake": 10, "bankroll": 1000, "rounds": 1000}
    history = {"text": as_table(chain_history("stake", 200_000))}
    for job, tool, request, target, runs in (
        ("Crash systems, 1,000 rounds", "crash.systems", plan, 0.4, None),
        ("Check 200,000 pasted crash rounds", "crash.check", history, 5, 3),
    ):
        ours = bench.ours(tool, request)
        yield bench.compare(job, STAKING_LOOP, ours, bench.staking_loop, target, runs)
    freeze = median(longest_freeze(bench, history["text"]) for _ in range(bench.options.runs))
    yield Row("The page's longest freeze during that paste", "A limit", freeze, 200, 1)

    def audit(rounds):
        request = {"scheme": "duel", "text": as_table(rounds), "check_signatures": True}
        return bench.ours("crash.audit", request)

    genuine = (SIGNED * 7)[:20]
    one_bad = [*genuine[:13], genuine[13] | {"beacon_round": 1}, *genuine[14:]]
    job, peer = "Check 20 drand values, one of them forged", "Oddsmith, with none forged"
    yield bench.compare(job, peer, audit(one_bad), audit(genuine), target=2, runs=3)


def longest_freeze(bench, text):
    """In milliseconds, from the paste until it is answered and stored."""
    app = App(bench.browser, bench.site).open("crash.check")
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    app.page.evaluate(WATCH_TASKS)
    app.field("text").locator("textarea").press("ControlOrMeta+v")
    app.page.wait_for_selector(".headline:has-text('rounds check out')")
    app.page.wait_for_function("localStorage['oddsmith.work2/crash.check/text']")
    longest = app.page.evaluate("Math.max(...tasks)")
    app.context.close()
    return longest


def chains(bench):
    page = bench.peer_page("crash_peer.js")

    def compare(job, tool, request, name, argument, key, target=None):
        ours, theirs = bench.ours(tool, request), bench.theirs(page, name, argument)
        row = bench.compare(job, PEERS[name], ours, theirs, target)
        answer = "async ([tool, request, key]) => `${(await oddsmith.call(tool, request))[key]}`"
        assert bench.app.evaluate(answer, [tool, request, key]) == page.evaluate("`${result}`")
        return row

    for form, scheme in CHAINS.items():
        request = {"scheme": scheme, "seed": SEED, "count": LISTED}
        argument = request | {"salt": SALTS[scheme], "text": form == "text"}
        job = f"List {LISTED:,} crash rounds, chain on {form}"
        yield compare(job, "crash.chain", request, "list", argument, "multipliers")

    for form, scheme in CHAINS.items():
        anchor = SEED
        for _ in range(STEPS):
            anchor = previous(scheme, anchor)
        request = {"scheme": scheme, "seed": SEED, "anchor": anchor, "max_steps": 2 * STEPS}
        job = f"Walk {STEPS:,} steps, chain on {form}"
        target = 1.2 if form == "bytes" else None
        yield compare(job, "crash.anchor", request, f"walk{form.title()}", request, "steps", target)
