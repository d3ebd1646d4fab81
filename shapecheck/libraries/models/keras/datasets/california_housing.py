from . import _table


def load_data(version="large", path=None, test_split=0.2, seed=113):
    return _table(600 if version == "small" else 20640, 8, test_split, "float32")
