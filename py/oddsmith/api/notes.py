"""Internal: what the user said of a request's inputs, and what a reply says besides its answer."""

from typing import Any

from oddsmith.errors import Choice, offer
from oddsmith.messages import Value, shorten, word
from oddsmith.reading.account import Account
from oddsmith.reading.spec import Spec, Specs, amended


class Notes:
    """Collects the warnings, and how typed fields were read, during one call."""

    def __init__(self, specs: Specs | None = None) -> None:
        self._specs = specs or {}
        self.warnings: list[dict[str, Any]] = []
        self.read: dict[str, Any] = {}
        self.converted: list[str] = []
        self.sources: dict[str, Account] = {}

    def spec(self, field: str) -> Spec:
        return self._specs.get(field, {})

    def offer(self, code: str, field: str, change: Spec, /, **values: Value) -> Choice:
        """A choice that reads the field with this change to its spec."""
        return offer(code, self.amending(field, change), **values)

    def amending(self, field: str, change: Spec) -> dict[str, Specs]:
        return {"spec": amended(self._specs, field, change)}

    def warn(self, code: str, field: str | None = None, **values: Value) -> None:
        """The page shows a warning beside its `field`, or else under the answer."""
        values = {name: shorten(value) for name, value in values.items()}
        warning = {"code": code, "message": word(code, values), "values": values}
        if field:
            warning["field"] = field
        if warning not in self.warnings:
            self.warnings.append(warning)

    def understood(self, field: str, value: Any, *, converted: bool = False) -> None:
        """Record a typed field's value. The page shows one that was converted from its text."""
        self.read[field] = value
        if converted and field not in self.converted:
            self.converted.append(field)

    def account(self, field: str, account: Account) -> None:
        """Record what was read from a paste or a file. The page shows it beside the answer."""
        self.sources[field] = account
