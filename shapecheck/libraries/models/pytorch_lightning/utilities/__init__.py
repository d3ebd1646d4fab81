from _shapecheck import size, surely, unknown
from lightning_fabric.utilities import (  # noqa: F401
    AttributeDict,
    move_data_to_device,
    rank_zero_only,
    seed_everything,
)


class CombinedLoader:
    """Several loaders that give one batch. Only in `min_size` mode are their batches always in step."""

    def __init__(self, iterables, mode="min_size"):
        self.iterables, self._mode = iterables, mode

    def __len__(self):
        return size("batches")

    def __iter__(self):
        steps = self._batches()
        return ((batch, at, 0) for at, batch in enumerate(steps))

    def _batches(self):
        is_named = surely(isinstance(self.iterables, dict))
        if not (is_named or surely(isinstance(self.iterables, list | tuple))):
            return self.iterables
        if not surely(self._mode in ("min_size", "max_size_cycle")):
            return unknown("batches of loaders that end apart")
        members = self.iterables.values() if is_named else self.iterables
        steps = zip(*[CombinedLoader(member, self._mode)._batches() for member in members])
        if self._mode == "max_size_cycle":
            steps = (batches for _, batches in zip(range(size("batches")), steps))
        return (dict(zip(self.iterables, batches)) if is_named else list(batches) for batches in steps)
