"""Dialogs of every scheme, one after another in one page, with each of its prompts answered."""

import random

from oddsmith.crash.schemes import SCHEMES
from support.dialogs import dialog, true_choice


def headlines(app, played):
    app.field("text").locator("textarea").fill(played.text)
    given = set()
    while app.state != "refused":
        if app.state == "asking":
            choices = app.page.locator(".choices button")
            labels = [label.replace("\xa0", " ") for label in choices.all_inner_texts()]
            choices.nth(true_choice(labels, played)).click()
            continue
        yield app.headline
        prompt = app.page.locator(".ask")
        name = prompt.count() and prompt.get_attribute("data-asks")
        if name not in played.values or name in (*given, "beacon_round"):
            return
        given.add(name)
        prompt.locator("input").fill(played.values[name])
        app.press("crash.check.ask.add")


def test_an_honest_round_is_never_failed_and_an_altered_one_never_verified(app):
    rng = random.Random(21)
    rounds = [(name, honest) for name in SCHEMES for honest in (True, True, False)]
    rng.shuffle(rounds)
    app.open("crash.check")
    for name, honest in rounds:
        if rng.random() < 0.3:
            app.choose(scheme=rng.choice(["auto", "stake", "bustabit-auto", "tonza", "blaze"]))
        played = dialog(name, rng, honest)
        seen = [headline.partition(":")[0] for headline in headlines(app, played)]
        assert ("Failed" if honest else "Verified") not in seen, played.text
        if honest and played.values["seed"] in played.text and not SCHEMES[name].era:
            assert seen[-1:] == ["Verified"], played.text
