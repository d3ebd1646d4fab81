from . import Adapter

ADAPTER = Adapter(is_read=False, facets={"lightning_utilities.core": "rank_zero"})
