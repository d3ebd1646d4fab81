"""Tensor parallelism. Over more than one device, what the layers compute is not followed."""

from _shapecheck import data, surely, unknown


def parallelize_module(module, device_mesh=None, parallelize_plan=None, **options):
    module.to(device=data())
    if device_mesh is None or not surely(device_mesh.size() == 1):
        for part in module.modules():
            part.forward = unknown("a layer that is split over devices")
    return module
