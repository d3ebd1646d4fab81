"""What the model files under `models/pandas/` know of a table: its labels, and the kinds of its cells."""

from . import cells, files, labels, records, selection  # noqa: F401 (they fill the table)
