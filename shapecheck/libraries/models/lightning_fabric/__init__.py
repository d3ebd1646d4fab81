# ruff: noqa: F401
from .fabric import Fabric
from .utilities import seed_everything
