"""The fields that several crash tools share."""

import math
from fractions import Fraction

from oddsmith.api.crash import _scheme
from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, exact, hexadecimal, whole
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.crash import eras
from oddsmith.crash.history import Record
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import as_text
from oddsmith.crash.schemes import Scheme
from oddsmith.crash.signatures import LAST_BEACON_ROUND
from oddsmith.errors import InputError
from oddsmith.reading.crash import values
from oddsmith.reading.hashes import bare_hex
from oddsmith.reading.numbers import Quantity, quote

NOTED_HELP = "Hashes noted before bets; one that fixed the seed stands for the commitment"
CASH_OUT_HELP = "What your lost bets aimed at, where the list does not say"
SALT_HELP = "The salt or word that an unlisted site hashes with each seed"


def shown() -> Reader[values.Shown]:
    def read(raw: object, field: str, notes: Notes) -> values.Shown:
        point = values.read_shown(raw, keeps_zeros=isinstance(raw, str))
        if isinstance(raw, str):
            notes.understood(field, as_text(point.cents))
        if point.cut:
            notes.warn("crash_point_cut", field, text=quote(raw), value=point.cents / 100)
        return point

    return Reader("multiplier", read, accepts="Number")


def round_number() -> Reader[int]:
    return whole(at_least=0, at_most=values.LAST_ROUND_NUMBER)


def salt() -> Reader[str]:
    return Reader("text", lambda raw, *_: values.read_salt(values.read_text(raw)), accepts="str")


def noted() -> Reader[list[str]]:
    def read(raw: object, field: str, notes: Notes) -> list[str]:
        entries = as_list(raw)
        check_count(len(entries), 0, 10_000)
        hashes = list(filter(values.hex_of(64), map(quote, entries)))
        if len(hashes) < len(entries):
            notes.warn("noted_damaged", count=len(entries) - len(hashes))
        return list(map(bare_hex, hashes))

    return Reader("list of hashes", read, accepts="Data")


def target() -> Reader[int]:
    """In cents. A target between two cents is first reached at the higher one."""
    reader = exact(Quantity.RATIO, at_least=1.01, at_most=10**12)

    def read(raw: object, field: str, notes: Notes) -> int:
        written = round(100 * reader.now(raw, field, notes), 9)  # without a float's last bit
        cents = math.ceil(written)
        if cents != written:
            notes.warn("target_between_cents", field, value=cents / 100)
        return cents

    return Reader(reader.takes, read, accepts=reader.accepts)


_HEX = Reader("hex digits", lambda raw, *_: values.read_bytes(values.read_text(raw)), accepts="str")
_CLIENT_SEEDS = Reader(
    "list of texts", lambda raw, *_: values.read_client_seeds(raw), accepts="Data"
)


class RoundValues(Request):
    seed: str = required(_scheme.hashed_text(), "The revealed round seed, or the game hash")
    round: int | None = optional(round_number(), "The round's number in the site's history")
    commitment: str | None = optional(
        hexadecimal(), "The hash shown before the bets; in a chain, the previous round's hash"
    )
    signature: str = optional(_HEX, "The round's Vx signature, for `bustabit-vx`", "")
    beacon: str = optional(_HEX, "The round's drand value, for `duel`", "")
    beacon_round: int | None = optional(
        whole(at_least=1, at_most=LAST_BEACON_ROUND), "drand's own number for `beacon`"
    )
    client_seeds: tuple[str, ...] = optional(
        _CLIENT_SEEDS, "The players' seeds in order, up to three, for `aviator`", ()
    )

    def record(self, row: int) -> Record:
        """With the `shown` and `edge` that a subclass declares."""
        return values.record_of(row, vars(self) | {"seed": values.read_seed(self.seed)})


class Distribution(Request):
    """For the tools that hash nothing."""

    edge: Fraction | None = optional(
        _scheme.edge(),
        "House edge. Alone, it means a chance of (1 − edge) / x up to 1,000,000×; "
        "with `scheme`, it replaces that scheme's own",
    )
    scheme: Scheme | None = optional(_scheme.scheme(), "The scheme whose distribution to use")

    def layout(self, notes: Notes) -> Layout:
        if self.scheme is None and self.edge is None:
            raise InputError("one_needed", "edge", other="scheme")
        scheme = eras.for_odds(self.scheme, self.edge)
        if self.scheme:
            eras.warn_of_scheme(scheme, notes.warn)
        return scheme.layout
