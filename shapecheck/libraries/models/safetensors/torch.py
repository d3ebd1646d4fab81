from io import _fetch, _header, _store

from torch._shapecheck import snapshot
from torch.serialization import _stored


def save_file(tensors, filename, metadata=None):
    _store(filename, "safetensors", snapshot(tensors))


def load_file(filename, device="cpu", **options):
    return _header(filename, "safetensors", _stored) or snapshot(_fetch(filename, "safetensors"))


def save_model(model, filename, *args, **options):
    save_file(model.state_dict(), filename)


def load_model(model, filename, strict=True, *args, **options):
    return model.load_state_dict(load_file(filename), strict)
