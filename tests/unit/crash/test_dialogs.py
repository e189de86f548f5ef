"""Any dialog of any scheme, with every question and prompt answered, after any earlier site."""

import random

import pytest

from oddsmith import InputError, api
from oddsmith.crash.schemes import SCHEMES
from support.dialogs import dialog, true_choice


def verdicts(played, usual):
    request = {"text": played.text, "usual_scheme": usual}
    added = {"seed": played.values["seed"]}
    for _ in range(12):
        try:
            reply = api.call("crash.check", request | {"added": added})
        except InputError as error:
            if not error.choices:
                assert played.values["seed"] not in played.text, error
                return
            labels = [choice["label"] for choice in error.choices]
            request |= error.choices[true_choice(labels, played)]["set"]
            continue
        yield reply["verdict"]
        need = next(iter(reply["needs"]), None)
        if need not in played.values or need in (*added, "beacon_round"):
            return
        added[need] = played.values[need]
    raise AssertionError(f"the questions never end for {played.text}")


@pytest.mark.parametrize("name", SCHEMES)
def test_an_honest_round_is_never_failed_and_an_altered_one_never_verified(name):
    rng = random.Random(name)
    for attempt in range(6 if name == "bustabit-vx" else 40):
        played = dialog(name, rng, honest=attempt % 2 == 0)
        seen = list(verdicts(played, rng.choice([None, *SCHEMES])))
        assert ("failed" if played.honest else "verified") not in seen, played.text
        if played.honest and played.values["seed"] in played.text:
            by_luck = (
                bool(SCHEMES[name].era) and seen[-1] == "partial"
            )  # a low round may fit two eras
            assert seen[-1] == "verified" or by_luck, played.text
