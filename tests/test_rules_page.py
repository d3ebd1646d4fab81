"""docs/rules.md stays true."""

import doctest
import functools
import inspect
import re
from pathlib import Path

import pytest

from shapecheck import rules

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
TEXT = PAGE.read_text(encoding="utf-8")
ORIGINALS = {
    "DiffSharp": """
        scalar create nelement contains complete completeDim completeDimUnsqueeze Index broadcast2
        broadcastShapes canExpand Expand completeExpand unsqueezeAs View Flatten flatten squeeze Unsqueeze
        Permute Transpose Transpose2d computeTranspose2d Flip Repeat Pad Dilate dilated undilatedShape Cat
        Stack Split Unstack GetSlice AddSlice completeSliceBounds locationToBounds Gather Scatter
        MinMaxReduce Matmul BMM Dot Det Invert Solve Conv#d ConvTranspose#d Maxpool#d Avgpool#d
        MaxOrAvgpool#d Maxunpool#d Dropout Dropout#d checkDtypes checkDeviceTypes resolve#dKernelSizes
        resolve#dConvSizes resolve#dConvOutputPadding resolve#dMaxPoolSizes""",
    "Arm": """
        set remove_dimension collapse collapsed_from total_size total_size_upper total_size_lower
        num_dimensions x y z iteration broadcast_shape""",
    "mshadow": "reshape broadcast broadcast_scalar repmat",
}


def names_in(text):
    return re.findall(r"`((?:Shape\.)?\w+)`", text)


def lookup(name):
    return functools.reduce(getattr, name.split("."), rules)


def rows_of(heading):
    section = next(part for part in TEXT.split("\n## ") if heading in part.partition("\n")[0])
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| ")][1:]


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_page_names_exactly_what_is_public():
    named = set(names_in(TEXT)) - {"code", "message", "sizes", "n", "t"}
    assert {name for name in named if "." not in name} == set(rules.__all__)
    assert all(lookup(name).__doc__ for name in named)


@pytest.mark.parametrize("project", ORIGINALS)
def test_each_original_maps_to_a_rule(project):
    mapped = {
        name.strip(): names_in(ours) for theirs, ours, _ in rows_of(project) for name in theirs.split(",")
    }
    for name in ORIGINALS[project].split():
        assert all(mapped[name.replace("#", dims)] for dims in "23"), name


def test_each_switch_exists_and_changes_the_default():
    for rule, *libraries in rows_of("libraries differ"):
        for switch, value in re.findall(r"`(\w+)=(\w+)`", "".join(libraries)):
            parameter = inspect.signature(lookup(*names_in(rule))).parameters[switch]
            assert parameter.default is (value == "False")


def test_a_key_item_can_be_told_with_isinstance():
    assert [isinstance(item, rules.KeyItem) for item in (3, slice(2), None, "a")] == [True, True, True, False]
