"""Symbolic sizes against Python's integers: whatever is claimed holds for every value tried."""

import itertools
import operator
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shapecheck import dims
from shapecheck.dims import Kind, Undecided, learning, substitute, symbol
from shapecheck.dims.poly import as_atom, cancel, exact_quotient

a, b, c = SYMBOLS = [symbol("a"), symbol("b"), symbol("c", low=1, high=6)]
POINTS = list(itertools.product([0, 1, 2, 3, 5, 8], [0, 1, 2, 4, 7], [1, 2, 6]))
OPERATIONS = [
    *[(function, function) for function in (operator.add, operator.sub, operator.mul) * 2],
    *[(function, function) for function in (operator.floordiv, operator.floordiv, operator.mod)],
    (dims.minimum, min),
    (dims.maximum, max),
]


def expression(r, depth=2):
    """A size, and its value at each point; None where it divides by zero."""
    if depth == 0 or r.randint(0, 4) == 0:
        if r.randint(0, 2) == 0:
            number = r.choice([2, 1, 3, 4, -1, -2])
            return number, [number] * len(POINTS)
        at = r.randint(0, 2)
        return SYMBOLS[at], [point[at] for point in POINTS]
    symbolic, concrete = r.choice(OPERATIONS)
    (left, lefts), (right, rights) = expression(r, depth - 1), expression(r, depth - 1)
    divides = concrete in (operator.floordiv, operator.mod)
    if divides and right == 0:
        return left, lefts
    values = [
        None if None in (x, y) or (divides and y == 0) else concrete(x, y) for x, y in zip(lefts, rights)
    ]
    return symbolic(left, right), values


def at_point(size, point):
    values = dict(zip(map(as_atom, SYMBOLS), point))
    return substitute(size, values.__getitem__)


def defined(*columns):
    return [row for row in zip(*columns) if None not in row]


def arithmetic_matches_integers(r):
    size, values = expression(r, 3)
    for point, value in defined(POINTS, values):
        assert at_point(size, point) == value, (size, point)


def bounds_hold(r):
    size, values = expression(r, 3)
    low, high = dims.bounds(size)
    assert all(low <= value <= high for [value] in defined(values)), size


def answers_are_never_wrong(r):
    (left, lefts), (right, rights) = expression(r), expression(r)
    equal, at_most, clash = dims.equal(left, right), dims.at_most(left, right), dims.clash(left, right)
    for x, y in defined(lefts, rights):
        assert equal in (None, x == y), (left, right)
        assert at_most in (None, x <= y), (left, right)
        assert not (clash and x == y > 1), (left, right)


def what_is_learned_is_true(r):
    at = r.randint(0, len(POINTS) - 1)
    pairs = [(expression(r), expression(r, 1)) for _ in range(r.randint(1, 3))]
    questions = [expression(r) for _ in range(3)] + [side for pair in pairs for side in pair]
    with learning():
        for (left, lefts), (right, rights) in pairs:
            x, y = lefts[at], rights[at]
            if None in (x, y):
                continue
            if x == y or r.randint(0, 1):
                dims.assume_equal(left, right + (x - y))
                assert dims.equal(left, right + (x - y)) is not False
            elif r.randint(0, 1):
                dims.assume_different(left, right)
            else:
                dims.assume_at_most(*((left, right) if x < y else (right, left)))
        known = [(size, values[at]) for size, values in questions if values[at] is not None]
        resolved = [(dims.resolve(size), value) for size, value in known]
        for (left, x), (right, y) in itertools.combinations(known, 2):
            low, high = dims.bounds(left)
            assert low <= x <= high, left
            assert dims.equal(left, right) in (None, x == y), (left, right)
            assert dims.at_most(left, right) in (None, x <= y), (left, right)
    for size, value in resolved:
        assert at_point(size, POINTS[at]) == value, size


def division_undoes_multiplication(r):
    (left, _), (right, _) = expression(r), expression(r)
    if right != 0:
        assert exact_quotient(left * right, right) == left
    smaller_left, smaller_right = cancel(left, right)
    assert smaller_left * right == smaller_right * left


PROPERTIES = [
    arithmetic_matches_integers,
    bounds_hold,
    answers_are_never_wrong,
    what_is_learned_is_true,
    division_undoes_multiplication,
]


@pytest.mark.parametrize("holds", PROPERTIES)
@settings(
    max_examples=80, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(r=st.randoms(use_true_random=False))
def test_property(holds, r):
    holds(r)


@pytest.mark.parametrize("holds", PROPERTIES)
def test_property_on_a_wider_sweep(holds):
    for seed in range(250):
        holds(random.Random(seed))


def test_normal_form():
    assert (a + b) * (a - b) == a * a - b * b
    assert type(a + 3 - a) is int
    assert (a // 2) // 2 == a // 4
    assert str(2 * a * b - 1) == "2*a*b-1"


@pytest.mark.parametrize(
    ("left", "right", "clashes"),
    [
        (400, 256, True),
        (a, 2 * a, True),
        (a, a - 1, True),
        (a * b, a, False),
        (a + b, a, False),
        (a, 7, False),
    ],
)
def test_clash(left, right, clashes):
    assert dims.clash(left, right) is clashes


def test_declared_names_are_independent():
    assert dims.clash(symbol("n", kind=Kind.DECLARED), symbol("m", kind=Kind.DECLARED))
    assert not dims.clash(a, b)


def test_a_comparison_answers_only_what_is_proved():
    assert a + 1 > 0
    with pytest.raises(Undecided):
        bool(a < b)


def test_bounds_survive_a_divisor_that_is_always_zero():
    assert dims.bounds(3 // (a % dims.minimum(1, b)))[1] == 3


def test_facts_end_with_their_block():
    with learning():
        dims.assume_equal(a % b, 0)
        assert dims.resolve(b * (a // b)) == a
    assert dims.equal(b * (a // b), a) is None


def test_facts_that_lead_in_a_circle_still_give_an_answer():
    older, newer = symbol("older"), symbol("newer")
    with learning():
        dims.assume_equal(older // 2, newer // 2)
        dims.assume_equal(older, newer)
        assert dims.resolve(newer // 2) in (older // 2, newer // 2)
        assert dims.equal(newer // 2 + 1, older // 2) is not True
