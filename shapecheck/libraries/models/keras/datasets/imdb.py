from _shapecheck import data

from . import _texts


def load_data(path=None, num_words=None, skip_top=0, maxlen=None, *args, **options):
    return _texts((25000, 25000) if maxlen is None else (data(int), data(int)), 2)
