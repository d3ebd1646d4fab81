"""Functions that go over the values of a column one by one."""

from _shapecheck import data, surely, unknown
from numpy._shapecheck import shaped, some

from pandas import _shapecheck as tables

from .indexes import Index
from .series import Series


def _each(values, kind, dtype=None):
    form = tables.form_of(values)
    if form in ("series", "frame"):
        return values._holding(kind)
    if form == "array":
        return shaped(values.shape, dtype)
    return data(bool) if form == "scalar" and kind == "bool" else unknown("values that are not a column")


def isna(obj):
    return _each(obj, "bool", "bool")


isnull = notna = notnull = isna


def to_numeric(arg, *args, **options):
    return _each(arg, "untyped")


def to_datetime(arg, *args, **options):
    form = tables.form_of(arg)
    if form in ("series", "frame"):
        return Series._of(arg._rows, tables.uniform("scalar"), arg.name if form == "series" else None)
    if form == "index" or (form == "array" and arg.ndim == 1):
        return Index._of(tables.unlabelled(len(arg)))
    return unknown("a date")


def cut(x, *args, retbins=False, **options):
    is_plain = tables.form_of(x) == "series" and len(args) < 4 and surely(not retbins)
    return x._holding("scalar") if is_plain else unknown("the bins of values that are not a column")


qcut = cut


def unique(values):
    return values.unique() if tables.form_of(values) == "series" else shaped((some(),), "object")


def factorize(values, *args, **options):
    return shaped((len(values),), "int64"), unknown("the values that were given numbers")
