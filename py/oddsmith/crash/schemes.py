"""Every listed scheme: one site in one era. docs/crash-schemes.md gives the evidence for each."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from oddsmith.crash.layout import Layout, Round


class Example(NamedTuple):
    values: Round
    shown: str
    real: bool = True


class ChainEnd(NamedTuple):
    """The oldest hash of a chain, as its operator published it."""

    hash: str
    round: int | None = None  # the number that it would have as a round, where that is known
    played: bool = False  # it is the first round's own hash, not the one before


@dataclass(frozen=True)
class Scheme:
    name: str  # empty for a layout of the user's own
    site: str
    layout: Layout
    confirmed: bool = False  # published rounds were reproduced
    era: str = ""
    first_round: int | None = None
    last_round: int | None = None
    end: ChainEnd | None = None
    edge_per_round: bool = False
    example: Example | None = None
    other_busts: tuple[int, ...] = ()  # bust rules that the site is reported to have used too
    replaced_after: int | None = None  # the site is reported to have changed its chain here
    solved_from: int = 0  # rounds, if they were so few that an altered one could hide in the layout

    @property
    def title(self) -> str:
        return f"{self.site} {self.era}".strip()

    def starts_chain(self, number: int | None) -> bool:
        """Whether this round may honestly have no link to the one before."""
        return number is not None and (
            number == self.first_round or number - 1 == self.replaced_after
        )

    def covers(self, number: int) -> bool:
        return (self.first_round or 0) <= number <= (self.last_round or number)


_PERCENT = Fraction(1, 100)
_SALT_AS_KEY = Layout("{salt}", "{seed:bytes}", _PERCENT, chain=True)
_BC_GAME = replace(_SALT_AS_KEY, formula="nine_digits")
_SEED_AS_KEY = Layout("{seed}", "{salt}", _PERCENT, formula="classic", chain=True)
_STAKE = replace(_SEED_AS_KEY, bits="first32", formula="successor")
_BUSTABIT_SECOND_END = ChainEnd(
    "567a98370fb7545137ddb53687723cf0b8a1f5e93b1f76f4a1da29416930fa59", 10_000_000
)

# A site's eras stand oldest first. Where a change of era is undated, the ranges overlap.
_TABLE = (
    Scheme(
        "tonza",
        "Tonza",
        Layout(
            "{seed}",
            "{round}",
            2 * _PERCENT,
            cap_cents=100_000_000,
            seed_format="free",
            commitment="either",
        ),
        edge_per_round=True,
        example=Example(
            Round("bbe2dd64be5cdfc0765aed36b75b9e973b15fff706e1abcd2c5ed0116b78eb7e", 4823),
            "3.50",
            real=False,
        ),
    ),
    Scheme(
        "bustabit-2018",
        "bustabit",
        replace(
            _SALT_AS_KEY, salt="0000000000000000004d6ec16dafe9d8370958664c1dc422f452892264c59526"
        ),
        confirmed=True,
        era="2018",
        last_round=10_000_000,
        end=ChainEnd("86728f5fc3bd99db94d3cdaf105d67788194e9701bf95d049ad0e1ee3d004277", 0),
        example=Example(
            Round("6b07ad6b291aca9e72d0a279c40aa797d9dc7bb0ca5970a96c403cb08a08835e", 2_547_470),
            "1.08",
        ),
    ),
    Scheme(
        "bustabit-vx",
        "bustabit",
        replace(_SALT_AS_KEY, key="{signature:bytes}", commitment="bytes"),
        confirmed=True,
        era="Vx",
        first_round=10_000_001,
        last_round=12_279_450,
        end=_BUSTABIT_SECOND_END,
        example=Example(
            Round(
                "61729963ca9d3e3292a43c310444e530c62662bd1647e8158897ea7537bed229",
                10_022_538,
                signature="a9ad41a4170ad5f8863fb3939cdb41369b4a65d7e82d6fb723d3cd51a5feb88f"
                "c819fc0d07c4af9cc6ae6f8935b3e18f0b9743fde95bf2e4fb58eb8090ddab2a"
                "e06eb0745dd8e98ccdfe94430f56580952f0d78275b9d7c9951cf83eb671d669",
            ),
            "4.04",
        ),
    ),
    Scheme(
        "bustabit-2025",
        "bustabit",
        replace(
            _SALT_AS_KEY,
            salt="00000000000000000001e08b7fd44f95e3e950ac65650a8031a6d5e1750e34be",
            commitment="bytes",
        ),
        confirmed=True,
        era="2025",
        first_round=12_279_451,
        end=_BUSTABIT_SECOND_END,
        example=Example(
            Round("80e21a8204881b78bbd15cc73ef65c9660ffffd6cbf1d4365b617e033718bd64", 12_637_699),
            "6.66",
        ),
    ),
    Scheme(
        "bcgame-2019",
        "BC.Game",
        replace(_BC_GAME, hash="none", key="", message="{seed:bytes}"),
        era="2019",
        last_round=2_561_902,
    ),
    Scheme(
        "bcgame-2020",
        "BC.Game",
        replace(_BC_GAME, salt="0000000000000000000e3a66df611d6935b30632f352e4934c21059696117f28"),
        confirmed=True,
        era="2020",
        first_round=2_561_903,
        last_round=5_282_960,
        example=Example(
            Round("3f9d1fdaef7231f19aefc5a39d2a5e69858adaff46d6133c2d43141307fc72ff", 4_923_002),
            "1.41",
        ),
    ),
    Scheme(
        "bcgame-2022",
        "BC.Game",
        replace(_BC_GAME, salt="000000000000000000030587dd9ded1fcc5d603652da58deb670319bd2e09445"),
        confirmed=True,
        era="2022",
        first_round=5_282_961,
        last_round=9_292_551,  # at the latest: the round after is known to be of 2023
        example=Example(
            Round("fb2f1c902e237c0730f11ca25b625cecc094cc01563c0d1b4b43f2949103e108", 5_299_178),
            "1.83",
        ),
    ),
    Scheme(
        "bcgame-2023",
        "BC.Game",
        replace(_BC_GAME, salt="0000000000000000000301e2801a9a9598bfb114e574a91a887f2132f33047e6"),
        confirmed=True,
        era="2023",
        first_round=5_929_891,  # at the earliest: the round before is known to be of 2022
        last_round=9_614_371,
        example=Example(
            Round("50fe7c9b26deb719b1b0db09f13f066c6b35a2ec5a87bdd5fb78635befa7866d", 9_292_552),
            "2.10",
        ),
    ),
    Scheme(
        "bcgame-2026",
        "BC.Game",
        replace(_BC_GAME, salt="000000000000000000010283162e089cc99f643ee5043141412e839945afe2f9"),
        era="2026",
        first_round=9_614_372,
    ),
    Scheme(
        "stake",
        "Stake",
        replace(_STAKE, salt="0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4"),
        confirmed=True,
        end=ChainEnd("78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752"),
        example=Example(
            Round("f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c"), "32.85"
        ),
    ),
    Scheme(
        "stake-us",
        "Stake.us",
        replace(_STAKE, salt="000000000000000000066448f2f56069750fc40c718322766b6bdf63fdcf45b8"),
    ),
    Scheme(
        "stake-limbo",
        "Stake Limbo",
        Layout(
            "{seed}", "{client_seeds}:{round}:0", _PERCENT, bits="first32", formula="reciprocal"
        ),
        confirmed=True,
        example=Example(
            Round(
                "a9a09f7f84c9dc6d4f46f9b702d8e7e211e1fc219ac10e1145c4ca032eb000c6",
                3,
                client_seeds=("3c83fc7e07",),
            ),
            "5.05",
        ),
    ),
    Scheme(
        "roobet-2020",
        "Roobet",
        replace(
            _SEED_AS_KEY,
            salt="0000000000000000000fa3b65e43e4240d71762a5bf397d5304b2596d116859c",
            bust_every=25,
        ),
        confirmed=True,
        era="2020",
        end=ChainEnd(
            "77b271fe12fca03c618f63dfb79d4105726ba9d4a25bb3f1964e435ccf9cb209", played=True
        ),
        example=Example(
            Round("c69422214c30ec51282a8cb25c88dd8b99d11c6cb939944cfd282d45e97b806a"), "2.59"
        ),
        other_busts=(20, 33),
    ),
    Scheme(
        "roobet-2023",
        "Roobet",
        replace(
            _SEED_AS_KEY,
            salt="0xd2867566759e9158bda9bf93b343bbd9aa02ce1e0c5bc2b37a2d70d391b04f14",
            bust_every=25,
        ),
        era="2023",
        end=ChainEnd(
            "76a11ece9e181cb5f0a71e71c45ca0e431b904306b9cb161fd43025a5d3ebb8d", played=True
        ),
    ),
    Scheme(
        "blaze",
        "Blaze",
        replace(
            _SEED_AS_KEY,
            salt="0000000000000000000415ebb64b0d51ccee0bb55826e43846e5bea777d91966",
            bust_every=15,
            bust_cents=0,
        ),
        confirmed=True,
        end=ChainEnd("492bd10144a3525e2745718fe4d25e08affbea483872d8e8b86191b20ce0a7a8"),
        example=Example(
            Round("2f0bf88f03506ed94c2bf210ee4198e548180f75d7796202f54ecc05b0013735"), "3.55"
        ),
    ),
    Scheme(
        "gamdom",
        "Gamdom",
        replace(
            _SEED_AS_KEY,
            edge=2 * _PERCENT,
            salt="000000000000000007a9a31ff7f07463d91af6b5454241d5faf282e5e0fe1b3a",
            bust_every=100,
        ),
        confirmed=True,
        end=ChainEnd("1d75b6cfadffdfc7dea5b7ed2c463c909571430c8f08fd3d0042b66661a8e4fc"),
        replaced_after=12_080_359,
        example=Example(
            Round("a6c45660dc3e8c3678c82daadf3c208cd16f99eda35e719bdcc4876efdeae6af", 12_022_950),
            "2.34",
        ),
    ),
    Scheme(
        "duel",
        "Duel",
        Layout(
            "{seed:bytes}",
            "{beacon:utf8}:0",
            _PERCENT / 10,
            bits="first32",
            formula="successor",
            commitment="bytes",
        ),
        confirmed=True,
        example=Example(
            Round(
                "3c9c71aa9ffa2691d29fd754cb0caf8ce1fa87d57804196967de81088fab1d23",
                829_099,
                beacon="b18fa6dc92304844fc4e868d708953e6b628b3f88d4381249d32264df1bfe5bc"
                "20aa0905e57fe54063010881767fd56d",
                beacon_round=27_798_178,
            ),
            "2.81",
        ),
    ),
    Scheme(
        "aviator",
        "Aviator",
        Layout("", "{seed}{client_seeds}", 3 * _PERCENT, hash="sha512", seed_format="exact"),
    ),
)

SCHEMES = {scheme.name: scheme for scheme in _TABLE}
# Every salt and chain end, with its site.
PUBLISHED_HASHES = {
    digest.removeprefix("0x"): scheme.site
    for scheme in _TABLE
    for digest in (scheme.layout.salt, scheme.end and not scheme.end.played and scheme.end.hash)
    if digest
}


def eras(site: str) -> list[Scheme]:
    """A site's schemes, oldest first."""
    return [scheme for scheme in SCHEMES.values() if scheme.site == site]


def unlisted(layout: Layout) -> Scheme:
    return Scheme("", "", layout)
