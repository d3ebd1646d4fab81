"""pandas: a table as so many rows by named columns."""

# ruff: noqa: F401
from .core.frame import DataFrame
from .core.indexes import DatetimeIndex, Index, RangeIndex, date_range
from .core.reshape import concat, get_dummies, merge
from .core.series import Series
from .core.tools import cut, factorize, isna, isnull, notna, notnull, qcut, to_datetime, to_numeric, unique
from .io import read_csv, read_excel, read_feather, read_parquet, read_table
