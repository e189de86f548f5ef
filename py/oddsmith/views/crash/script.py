"""A short Python script that checks one round without Oddsmith.

Whatever a user typed enters it only as a literal, through `ascii`.
"""

from oddsmith.crash.commitment import commitments
from oddsmith.crash.history import Record
from oddsmith.crash.layout import Layout, Part
from oddsmith.crash.multiplier import as_text

_FORMULAS = {
    "complement": "100 * (1 - edge) * E // (E - r)",
    "successor": "100 * (1 - edge) * E // (r + 1)",
    "reciprocal": "100 * (1 - edge) * E // r",
    "classic": "(100 * E - 100 * edge * r) // (E - r)",
    "nine_digits": 'int(float(100 * (1 - edge)) / (1 - float(f"{r / E:.9g}")))',
}
_VARIABLES = {"round": "round_number"}


def script(layout: Layout, record: Record) -> str:
    blocks = [
        ["# Checks one crash round. It needs Python 3 and nothing else."],
        ["import hashlib", "import hmac", "from fractions import Fraction"],
        _inputs(layout, record),
        _arithmetic(layout),
        _checks(layout, record),
    ]
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _inputs(layout: Layout, record: Record) -> list[str]:
    values = {name: getattr(record.values, name) for name in ("seed", *layout.needs)}
    if "client_seeds" in values:
        values["client_seeds"] = list(values["client_seeds"])
    values["salt"] = layout.salt or None
    values["commitment"] = record.commitment
    values["shown"] = None if record.shown is None else as_text(record.shown)
    given = {name: value for name, value in values.items() if value is not None}
    return [
        *(f"{_VARIABLES.get(name, name)} = {value!a}" for name, value in given.items()),
        f"edge = Fraction({layout.edge.numerator}, {layout.edge.denominator})",
    ]


def _arithmetic(layout: Layout) -> list[str]:
    function = layout.hash.removeprefix("hmac-")
    digits = layout.width // 4
    used = f"[-{digits}:]" if layout.bits.startswith("last") else f"[:{digits}]"
    lines = [f"message = {_expression(layout.message_parts)}"]
    if layout.key:
        lines.insert(0, f"key = {_expression(layout.key_parts)}")
        lines.append(f"digest = hmac.new(key, message, hashlib.{function}).hexdigest()")
    elif function == "none":
        lines.append("digest = message.hex()")
    else:
        lines.append(f"digest = hashlib.{function}(message).hexdigest()")
    lines += [
        f"r = int(digest{used}, 16)",
        f"E = 2**{layout.width}",
        f"cents = max(100, {_FORMULAS[layout.formula]})",
    ]
    if layout.cap_cents:
        lines.append(f"cents = min(cents, {layout.cap_cents})")
    if layout.bust_every:
        lines += [f"if int(digest, 16) % {layout.bust_every} == 0:"]
        lines += [f"    cents = {layout.bust_cents}"]
    return lines


def _expression(template: tuple[Part, ...]) -> str:
    def piece(name: str, form: str) -> str:
        if not name:
            return ascii(form.encode())
        if form:
            decoded = '.decode(errors="replace").encode()' if form == "utf8" else ""
            return f"bytes.fromhex({name}){decoded}"
        text = {"round": "str(round_number)", "client_seeds": '"".join(client_seeds)'}
        return f"{text.get(name, name)}.encode()"

    return " + ".join(piece(*part) for part in template)


def _checks(layout: Layout, record: Record) -> list[str]:
    lines = ['multiplier = f"{cents // 100}.{cents % 100:02}"', 'print("multiplier:", multiplier)']
    if record.shown is not None:
        lines.append('print("matches the site:", multiplier == shown)')
    if record.commitment:
        forms = {"text": "seed.encode()", "bytes": "bytes.fromhex(seed)"}
        used = [forms[form] for form in commitments(layout, record.values.seed).values()]
        lines += [
            f"hashes = [hashlib.sha256(data).hexdigest() for data in [{', '.join(used)}]]",
            'print("commitment holds:", commitment in hashes)',
        ]
    return lines
