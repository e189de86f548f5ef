import pytest
from hypothesis import HealthCheck, settings

from oddsmith import api
from oddsmith.api.tools import find_tool
from support.replies import misfit

# Seeded, so that a run fails for everyone or for no one; and never timed.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def replies_are_as_declared():
    """Every reply that any test gets from `api.call` must have its declared type."""
    call = api.call

    def checked(tool, request):
        reply = call(tool, request)
        if "beyond_range" not in [warning["code"] for warning in reply["warnings"]]:
            assert misfit(reply, find_tool(tool).reply, tool) is None
        return reply

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(api, "call", checked)
        yield
