"""BLS signatures on the curve BLS12-381, built on py_ecc's curve arithmetic and pairing.

py_ecc's own `bls` package imports compiled code, which the page cannot load. So the reading of a
compressed point and the hash to the curve (RFC 9380) are written here.
"""

import sys
from collections.abc import Sequence
from functools import reduce
from hashlib import sha256
from importlib import import_module
from itertools import accumulate
from operator import mul
from typing import Any, TypeAlias

from oddsmith.work import Work

# Importing py_ecc lifts the recursion limit, on which the readers of nested JSON rely.
_RECURSION_LIMIT = sys.getrecursionlimit()
curve: Any = import_module("py_ecc.optimized_bls12_381")
sys.setrecursionlimit(_RECURSION_LIMIT)

Point: TypeAlias = Any  # three projective coordinates, in G1 or G2
Pair: TypeAlias = tuple[Point, Point]  # a message's hash and its signature

_PRIME = curve.field_modulus
_SIZE = 48  # bytes in one coordinate
_BATCH = 50
_WEIGHT_BYTES = 12


def verify(key: bytes, signed: Sequence[tuple[bytes, bytes]]) -> Work[list[bool]]:
    """Whether each `(message, signature)` is genuine. Of G1 and G2, `key` is in the other.

    A pairing is slow, so a batch is tried as one weighted sum.
    """
    public, held = _point(key), [False] * len(signed)
    for start in range(0, len(signed), _BATCH):
        batch = signed[start : start + _BATCH]
        # The weights depend on every value, so errors cannot be chosen to cancel.
        secret = sha256(repr(batch).encode()).digest()
        pairs: dict[int, Pair] = {}
        for place, (message, signature) in enumerate(batch, start):
            yield place / len(signed)
            if len(key) + len(signature) == 3 * _SIZE and (point := _point(signature)):
                weight = int.from_bytes(sha256(secret + b"%d" % place).digest()[:_WEIGHT_BYTES]) + 1
                hashed = _hash_to_curve(message, len(signature) // _SIZE)
                pairs[place] = curve.multiply(hashed, weight), curve.multiply(point, weight)
        done = (start + len(batch)) / len(signed)
        forged = yield from _forged(public, [*pairs.values()], done)
        for index, place in enumerate(pairs):
            held[place] = index not in forged
    return held


def _forged(public: Point, pairs: list[Pair], done: float) -> Work[list[int]]:
    """The places of the pairs that do not match.

    If only the nth is off, a sum that takes each pair as many times as its place is off by the nth
    power of the plain sum's error. So one more pairing finds it. Otherwise the list is halved.
    """
    one, sums = curve.FQ12.one(), list(accumulate(reversed(pairs), _add))
    if not pairs or (error := (yield from _mismatch(public, sums[-1], done))) == one:
        return []
    if len(pairs) == 1:
        return [0]
    by_place = yield from _mismatch(public, reduce(_add, sums), done)
    if by_place in (powers := list(accumulate([error] * len(pairs), mul))):
        return [powers.index(by_place)]
    half = len(pairs) // 2
    earlier = yield from _forged(public, pairs[:half], done)
    return earlier + [half + place for place in (yield from _forged(public, pairs[half:], done))]


def _add(first: Pair, second: Pair) -> Pair:
    return curve.add(first[0], second[0]), curve.add(first[1], second[1])


def _mismatch(public: Point, pair: Pair, done: float) -> Work[Any]:
    """e(hash, key) / e(signature, generator), which is 1 for a genuine signature."""
    hashed, signature = pair
    if isinstance(public[0], curve.FQ2):
        sides = [(public, hashed), (curve.neg(curve.G2), signature)]
    else:
        sides = [(hashed, public), (signature, curve.neg(curve.G1))]
    product = curve.FQ12.one()
    for in_g2, in_g1 in sides:
        product *= curve.pairing(in_g2, in_g1, final_exponentiate=False)
        yield done
    return curve.final_exponentiate(product)


def _point(data: bytes) -> Point | None:
    """A compressed point of the prime-order group, other than infinity; else None."""
    flags, digits = data[0] >> 5, bytes([data[0] & 31]) + data[1:]
    parts = [int.from_bytes(digits[i : i + _SIZE]) for i in range(0, len(digits), _SIZE)]
    if flags not in (0b100, 0b101) or max(parts) >= _PRIME:
        return None
    if len(parts) == 1:
        x = curve.FQ(parts[0])
        y = curve.FQ(pow((x**3 + curve.b).n, (_PRIME + 1) // 4, _PRIME))
        leading = y.n
    else:
        x = curve.FQ2(parts[::-1])
        _, y = curve.optimized_swu.sqrt_division_FQ2(x**3 + curve.b2, curve.FQ2.one())
        leading = int(y.coeffs[1]) or int(y.coeffs[0])
    point = x, (y if 2 * leading // _PRIME == flags & 1 else -y), x.one()
    on_curve = curve.is_on_curve(point, curve.b if len(parts) == 1 else curve.b2)
    return point if on_curve and curve.is_inf(curve.multiply(point, curve.curve_order)) else None


def _hash_to_curve(message: bytes, group: int) -> Point:
    tag = b"BLS_SIG_BLS12381G%d_XMD:SHA-256_SSWU_RO_NUL_" % group
    data = _expand(message, tag, 128 * group)
    numbers = [int.from_bytes(data[i : i + 64]) % _PRIME for i in range(0, len(data), 64)]
    if group == 1:
        in_g1 = [curve.iso_map_G1(*curve.optimized_swu_G1(curve.FQ(n))) for n in numbers]
        return curve.multiply_clear_cofactor_G1(curve.add(*in_g1))
    halves = curve.FQ2(numbers[:2]), curve.FQ2(numbers[2:])
    in_g2 = [curve.iso_map_G2(*curve.optimized_swu_G2(half)) for half in halves]
    return curve.multiply_clear_cofactor_G2(curve.add(*in_g2))


def _expand(message: bytes, tag: bytes, size: int) -> bytes:
    """RFC 9380's `expand_message_xmd` with SHA-256."""
    suffix = tag + bytes([len(tag)])
    first = int.from_bytes(sha256(bytes(64) + message + size.to_bytes(2) + b"\0" + suffix).digest())
    blocks = [bytes(32)]
    for count in range(1, size // 32 + 1):
        mixed = (first ^ int.from_bytes(blocks[-1])).to_bytes(32)
        blocks.append(sha256(mixed + bytes([count]) + suffix).digest())
    return b"".join(blocks[1:])
