"""What one file does to a library does not reach the files that the same process checks after it."""

import json

import pytest

SOFTMIN = "y = nn.Softmin(1)(torch.zeros(2, 3))"
FLATTENS = "lambda *_: torch.zeros(6)"
PREAMBLE = "import jax.numpy as jnp, jax, torch\nfrom torch import nn\n"


def shapes_of_y(project, change, use, *, in_a_helper):
    """In the file that makes the change, and in the next. The process is new, and has looked nothing up."""
    helper, own = (change, "import helper") if in_a_helper else ("", change)
    project.write(
        {"helper.py": PREAMBLE + helper, "a.py": f"{PREAMBLE}{own}\n{use}\n", "b.py": f"{PREAMBLE}{use}\n"}
    )
    done = project.spawn("shapes", "a.py", "b.py", "--output-format", "json")
    return [tuple(row["shape"]) for row in json.loads(done.stdout)["shapes"] if row["name"] == "y"]


@pytest.mark.parametrize("in_a_helper", [False, True])
@pytest.mark.parametrize(
    ("change", "use"),
    [
        (f"nn.Softmin = lambda dim: {FLATTENS}", SOFTMIN),
        (f"nn.Softmin.forward = {FLATTENS}", SOFTMIN),
        (f"torch.ones = {FLATTENS}", "y = torch.ones(2, 3)"),
        (
            "torch.set_default_dtype(torch.float64)",
            "y = torch.zeros(6 if torch.ones(1).dtype == torch.float64 else (2, 3))",
        ),
        (
            "jax.config.update('jax_enable_x64', True)",
            "y = jnp.zeros(6 if jnp.ones(1).dtype == jnp.float64 else (2, 3))",
        ),
    ],
)
def test_a_change_holds_in_its_own_file_only(project, change, use, in_a_helper):
    assert shapes_of_y(project, change, use, in_a_helper=in_a_helper) == [(6,), (2, 3)]


@pytest.mark.parametrize("in_a_helper", [False, True])
@pytest.mark.parametrize("home", ["nn.modules", "nn.modules.activation"])
def test_a_name_that_the_library_has_imported_keeps_its_value(project, home, in_a_helper):
    change = f"{home}.Softmin = lambda dim: {FLATTENS}"
    assert shapes_of_y(project, change, SOFTMIN, in_a_helper=in_a_helper) == [(2, 3), (2, 3)]
