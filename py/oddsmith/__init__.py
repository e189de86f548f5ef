"""Tournament ICM, poker risk of ruin, Kelly staking and crash verification.

>>> import oddsmith
>>> result = oddsmith.icm_equity(stacks=[3000, 1000], payouts=[60, 40])
>>> [round(prize, 2) for prize in result.equity]
[55.0, 45.0]

Each tool is a function here, beside the type of its result. `api.call` is the same in JSON, and bad
input raises `InputError`. The modules inside this package are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from oddsmith import api as api
from oddsmith.errors import InputError as InputError

__version__ = "0.2.0"

if TYPE_CHECKING:
    from oddsmith.library.functions import *  # noqa: F403
else:
    # On first use, since a result's type lives with its tool, which may need NumPy.
    def __getattr__(name: str) -> object:
        if name == "__all__":
            return ["InputError", "api", *import_module("oddsmith.library.functions").__all__]
        for tool in api.tools.tool_names():
            if name == api.tools.function_name(tool):
                return getattr(import_module("oddsmith.library.functions"), name)
            if name == api.tools.result_name(tool):
                return api.tools.find_tool(tool).reply
        raise AttributeError(f"module 'oddsmith' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
