"""Each operator's rule written out on its own, slowly, and made-up histories that follow them."""

import hashlib
import hmac
import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

E = 2**52
SALTS = {
    "bustabit-2018": "0000000000000000004d6ec16dafe9d8370958664c1dc422f452892264c59526",
    "bustabit-2025": "00000000000000000001e08b7fd44f95e3e950ac65650a8031a6d5e1750e34be",
    "bcgame-2020": "0000000000000000000e3a66df611d6935b30632f352e4934c21059696117f28",
    "bcgame-2022": "000000000000000000030587dd9ded1fcc5d603652da58deb670319bd2e09445",
    "bcgame-2023": "0000000000000000000301e2801a9a9598bfb114e574a91a887f2132f33047e6",
    "bcgame-2026": "000000000000000000010283162e089cc99f643ee5043141412e839945afe2f9",
    "roobet-2020": "0000000000000000000fa3b65e43e4240d71762a5bf397d5304b2596d116859c",
    "roobet-2023": "0xd2867566759e9158bda9bf93b343bbd9aa02ce1e0c5bc2b37a2d70d391b04f14",
    "blaze": "0000000000000000000415ebb64b0d51ccee0bb55826e43846e5bea777d91966",
    "gamdom": "000000000000000007a9a31ff7f07463d91af6b5454241d5faf282e5e0fe1b3a",
    "stake-us": "000000000000000000066448f2f56069750fc40c718322766b6bdf63fdcf45b8",
    "stake": "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4",
}


def sha(data):
    return hashlib.sha256(data if isinstance(data, bytes) else data.encode()).hexdigest()


def sign(key, message):
    key, message = (x if isinstance(x, bytes) else x.encode() for x in (key, message))
    return hmac.new(key, message, hashlib.sha256).hexdigest()


def written(cents):
    return str(Decimal(cents).scaleb(-2))


def bc_game_cents(r):
    x = float(Context(prec=9, rounding=ROUND_HALF_UP).create_decimal(r / E))
    return None if x == 1 else max(100, math.floor(99 / (1 - x)))


def chained(scheme, seed, bust_every=None):
    if scheme == "bcgame-2019":
        return written(bc_game_cents(int(seed[:13], 16)))
    salt = SALTS[scheme]
    if scheme.startswith(("bustabit", "bcgame")):
        r = int(sign(salt, bytes.fromhex(seed))[:13], 16)
        exact = max(100, math.floor(99 / (1 - Fraction(r, E))))
        return written(bc_game_cents(r) if scheme.startswith("bcgame") else exact)
    digest = sign(seed, salt)
    if scheme.startswith("stake"):
        return written(max(100, math.floor(Fraction(99 * 2**32, int(digest[:8], 16) + 1))))
    if int(digest, 16) % (bust_every or {"blaze": 15, "gamdom": 100}.get(scheme, 25)) == 0:
        return "0.00" if scheme == "blaze" else "1.00"
    r = int(digest[:13], 16)
    return written(math.floor(Fraction(100 * E - (2 if scheme == "gamdom" else 1) * r, E - r)))


def previous(scheme, seed):
    return sha(bytes.fromhex(seed) if scheme == "bustabit-2025" else seed)


def tonza(seed, number, edge="0.02", digest=None, last=False, direct=False):
    """`digest(seed, number)` and the flags give the other layouts that fit its description."""
    digits = digest(seed, number) if digest else sign(seed, str(number))
    r = int(digits[-13:] if last else digits[:13], 16)
    cents = math.floor(100 * (1 - Fraction(edge)) / Fraction(r if direct else E - r, E))
    return written(min(max(cents, 100), 100_000_000))


def aviator(seed, client_seeds):
    r = int(hashlib.sha512((seed + "".join(client_seeds)).encode()).hexdigest()[:13], 16)
    return written(max(100, math.floor(Fraction(97 * E, E - r))))


def limbo(seed, client_seed, nonce):
    share = Fraction(int(sign(seed, f"{client_seed}:{nonce}:0")[:8], 16), 2**32)
    return written(max(100, math.floor(99 / share)))


def chain_history(scheme, count, newest=900_000, tag="made up"):
    """Newest first."""
    seed, rounds = sha(tag), []
    for number in range(newest, newest - count, -1):
        rounds.append({"round": number, "seed": seed, "shown": chained(scheme, seed)})
        seed = previous(scheme, seed)
    return rounds


def tonza_history(count, tag="made up", **layout):
    seeds = {number: sha(f"{tag} {number}") for number in range(7001, 7001 + count)}
    return [{"round": n, "seed": s, "shown": tonza(s, n, **layout)} for n, s in seeds.items()]


def as_table(rounds, delimiter=",", header=True):
    lines = [list(rounds[0])] * header + [list(row.values()) for row in rounds]
    return "".join(delimiter.join(map(str, line)) + "\n" for line in lines)


def made_up_site(rng):
    """An honest site with a rule of its own: `(seed, number) -> shown`, and its word."""
    word = rng.choice(["", "", "skyhigh", sha(str(rng.random()))])
    hashes = [
        lambda seed, n: sign(seed, str(n)),
        lambda seed, n: sign(bytes.fromhex(seed), f"{n}:0"),
        lambda seed, n: sha(f"{seed}:{n}"),
    ]
    salted = [lambda seed, n: sign(seed, word), lambda seed, n: sign(seed, f"{word}:{n}")]
    digest_of = rng.choice(salted if word else hashes)
    edge = Fraction(rng.choice([100, 200, 275, 333, 400, rng.randrange(800)]), 10_000)
    digits = rng.choice([13, 13, 8, 6])
    formula = rng.choice(["falling", "rising", "classic"])
    cap = rng.choice([None, None, 10_000, 5000, 2345])
    every = rng.choice([None, None, 33, 20, 37])

    def shown(seed, number):
        digest = digest_of(seed, number)
        r, whole = int(digest[:digits], 16), 16**digits
        exact = {
            "falling": (1 - edge) * Fraction(whole, r + 1),
            "rising": (1 - edge) * Fraction(whole, whole - r),
            "classic": (whole - edge * r) / (whole - r),
        }[formula]
        cents = min(max(100, math.floor(100 * exact)), cap or math.inf)
        return written(100 if every and int(digest, 16) % every == 0 else cents)

    return shown, word


def site_history(shown, count, rng):
    seeds = {number: sha(str(rng.random())) for number in range(7001, 7001 + count)}
    return [
        {"round": n, "seed": seed, "commitment": sha(seed), "shown": shown(seed, n)}
        for n, seed in seeds.items()
    ]
