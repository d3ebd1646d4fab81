from _shapecheck import data

from .._placement import moved


class AttributeDict(dict):
    def __getattr__(self, name):
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name, value):
        self[name] = value


def seed_everything(seed=None, workers=False, verbose=True):
    return data(int) if seed is None else seed


def move_data_to_device(batch, device):
    return moved(batch, lambda tensor: tensor.to(device=device))


def rank_zero_only(fn, default=None):
    """The process that is followed is the first."""
    return fn


rank_zero_only.rank = 0
