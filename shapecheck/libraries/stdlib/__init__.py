"""The standard library. Its source is never read: a name is in these tables, in a model file, or unknown.

Private names in the tables, such as `enum._populate`, are for the model file of the same module.
Nothing here touches a socket or a process, and files are read only by asking the finder.
"""

from . import (  # noqa: F401 (importing a module fills its tables)
    chance,
    copying,
    data_classes,
    disk,
    documents,
    enums,
    environment,
    functions,
    hints,
    importing,
    iterators,
    named_tuples,
    numeric,
    patterns,
    protocols,
    signatures,
    text,
)
