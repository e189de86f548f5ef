"""A round of each scheme, as a fairness dialog with its lines shuffled and some left out."""

from decimal import Decimal
from typing import NamedTuple

from oddsmith.crash.schemes import SCHEMES
from twins import crash as twin

TITLES = {"Stake": "stake.com", "Stake.us": "stake.us Crash", "Duel": "duel.com"}
LABELS = {
    "round": ["Game #{}", "Round: {}", "Номер раунда: {}"],
    "shown": ["Busted at: {}x", "Crash point\n{}×", "Result: {}", "Коэффициент: {}х"],
    "edge": ["House edge: {}%", "Преимущество казино этого раунда: {}%"],
    "signature": ["Vx signature: {}"],
    "beacon": ["drand randomness: {}"],
    "client_seeds": ["Client seed: {}"],
}
IN_A_CHAIN = {
    "seed": ["Hash: {}", "Game hash\n{}", "Хеш: {}"],
    "commitment": ["Previous hash: {}", "Предыдущий хеш: {}"],
}
ON_ITS_OWN = {
    "seed": ["Server seed: {}", "Сид раунда: {}"],
    "commitment": ["Hash: {}", "Server seed (hashed)\n{}", "Хеш сида: {}"],
}


class Dialog(NamedTuple):
    text: str
    values: dict[str, str]  # all that the site shows, also what the text leaves out
    replies: list[str]  # the true choice of any question starts with one of these
    honest: bool


def honest_round(name, rng):
    scheme, seed = SCHEMES[name], twin.sha(str(rng.random()))
    number = (scheme.first_round or 1000) + rng.randrange(1, 100_000)
    if name in ("bustabit-vx", "duel"):  # only a real round has a genuine signature
        real, shown, _ = scheme.example
        values = {key: str(value) for key, value in real._asdict().items() if value}
        return values | {"shown": shown, "commitment": twin.sha(bytes.fromhex(real.seed))}
    values = {"seed": seed, "round": str(number), "commitment": twin.previous(name, seed)}
    if name == "tonza":
        edge = rng.choice("235")
        return values | {"edge": edge, "shown": twin.tonza(seed, number, f"0.0{edge}")}
    if name == "stake-limbo":
        return values | {"client_seeds": "otter", "shown": twin.limbo(seed, "otter", number)}
    if name == "aviator":
        return values | {"client_seeds": "k3JdPq", "shown": twin.aviator(seed, ["k3JdPq"])}
    return values | {"shown": twin.chained(name, seed)}


def dialog(name, rng, honest):
    scheme, values = SCHEMES[name], honest_round(name, rng)
    if not honest and rng.random() < 0.3:
        values["commitment"] = twin.sha("other")
    elif not honest:
        # A figure that another scheme gives for this seed would be that scheme's honest round.
        taken = {twin.chained(other, values["seed"]) for other in (*twin.SALTS, "bcgame-2019")}
        raised = (str(Decimal(values["shown"]) + Decimal(step)) for step in ("1.37", "20.01"))
        values["shown"] = rng.choice([shown for shown in raised if shown not in taken])
    labels = LABELS | (IN_A_CHAIN if scheme.layout.chain else ON_ITS_OWN)
    lines = [rng.choice(labels[key]).format(values[key]) for key in values if key in labels]
    lines.append(TITLES.get(scheme.site, scheme.site))
    kept = [line for line in lines if rng.random() < 0.75]
    rng.shuffle(kept)
    return Dialog("\n".join(kept), values, [f"{scheme.title}:", scheme.title, scheme.site], honest)


def true_choice(labels, played):
    """Its place among the labels."""
    for reply in played.replies:
        for place, label in enumerate(labels):
            if label == reply or (reply.endswith(":") and label.startswith(reply)):
                return place
    raise AssertionError(f"no true choice among {labels} for {played.text}")
