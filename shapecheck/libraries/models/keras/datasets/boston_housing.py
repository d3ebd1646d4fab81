from . import _table


def load_data(path=None, test_split=0.2, seed=113):
    return _table(506, 13, test_split, "float64")
