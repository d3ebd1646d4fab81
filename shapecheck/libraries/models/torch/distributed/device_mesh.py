import math

from _shapecheck import data

from torch import distributed


class DeviceMesh:
    def __init__(self, device_type, mesh, *, mesh_dim_names=None):
        self.shape, self.mesh_dim_names = data(), mesh_dim_names

    def __getattr__(self, name):
        return data()

    def _axis(self, axis):
        return self.mesh_dim_names.index(axis) if isinstance(axis, str) else axis

    def size(self, mesh_dim=None):
        return math.prod(self.shape) if mesh_dim is None else self.shape[self._axis(mesh_dim)]

    def __getitem__(self, names):
        names = (names,) if isinstance(names, str) else names
        return _mesh([self.size(name) for name in names], names)


def _mesh(shape, names):
    mesh = DeviceMesh(None, None, mesh_dim_names=names)
    mesh.shape = tuple(shape)
    return mesh


def init_device_mesh(device_type, mesh_shape, *, mesh_dim_names=None, **options):
    if distributed._world_size is None:
        distributed.init_process_group(world_size=math.prod(mesh_shape))
    return _mesh(mesh_shape, mesh_dim_names)
