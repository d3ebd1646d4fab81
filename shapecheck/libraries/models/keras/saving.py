"""A file that the program itself saved gives back the model that it was saved from."""

from _shapecheck import known, unknown

from . import _shapecheck as native
from ._shapecheck import surely

_saved = {}


def register_keras_serializable(package="Custom", name=None):
    return lambda symbol: symbol


def save_model(model, filepath, *args, **options):
    if known(str(filepath)):
        _saved[str(filepath)] = native.snapshot(model)
    else:
        _saved.clear()


def load_model(filepath, *args, **options):
    if known(str(filepath)) and surely(str(filepath) in _saved):
        return native.snapshot(_saved[str(filepath)])
    return unknown("a model that is loaded from a file")


def load_weights(model, filepath, skip_mismatch=False, **options):
    if surely(not skip_mismatch and not options):
        native.require_same_weights(model, load_model(filepath))


save_weights = save_model
