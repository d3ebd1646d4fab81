from _shapecheck import data

from . import _texts


def load_data(path=None, num_words=None, skip_top=0, maxlen=None, test_split=0.2, *args, **options):
    is_usual = maxlen is None and test_split == 0.2
    return _texts((8982, 2246) if is_usual else (data(int), data(int)), 46)
