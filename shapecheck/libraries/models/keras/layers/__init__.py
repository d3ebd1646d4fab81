# ruff: noqa: F403
from ._base import *
from ._core import *
from ._preprocessing import *
from ._reshaping import *
from ._sequences import *
from ._windows import *
