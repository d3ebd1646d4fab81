"""Process groups, as their first process sees them. Unless the program asks for more, there is one."""

import os

from _shapecheck import data, known, require, size, surely, unknown

from torch._contexts import ignored

from .device_mesh import DeviceMesh, init_device_mesh  # noqa: F401

_world_size = None  # until a group is made


def init_process_group(
    backend=None, init_method=None, timeout=None, world_size=-1, rank=-1, *args, **options
):
    global _world_size
    asked = int(os.environ.get("WORLD_SIZE", 1)) if surely(world_size == -1) else world_size
    _world_size = asked if known(asked) or not surely(world_size == -1) else 1


def destroy_process_group(group=None):
    global _world_size
    if group is None:
        _world_size = None


def is_available():
    return True


def is_initialized():
    return _world_size is not None or unknown("whether a process group was made elsewhere")


def get_world_size(group=None):
    if _world_size is None:
        return unknown("the size of a process group that was made elsewhere")
    return _world_size if group is None or surely(_world_size == 1) else size("processes")


def get_rank(group=None):
    return unknown("the rank in a process group that was made elsewhere") if _world_size is None else 0


def new_group(*args, **options):
    return data()


get_backend = is_nccl_available = is_gloo_available = is_torchelastic_launched = new_group
ReduceOp = group = data()
barrier = monitored_barrier = send = isend = ignored


def _fill(tensor):
    """Its contents are no longer those that it was made with."""
    tensor.copy_(tensor.new_empty(()))
    return data()


def all_reduce(tensor, *args, **options):
    return _fill(tensor)


broadcast = irecv = recv = reduce = reduce_scatter = scatter = all_reduce


def all_gather(tensor_list, tensor, group=None, async_op=False):
    count = get_world_size(group)
    message = "all_gather needs a tensor for each of {} processes, but gets {}"
    require(len(tensor_list) == count, "concat", message, count, len(tensor_list))
    if surely(count == 1) and surely(len(tensor_list) == 1):
        message = "all_gather cannot put {} into {}"
        require(tensor_list[0].numel() == tensor.numel(), "concat", message, tensor, tensor_list[0])
    for target in tensor_list:
        _fill(target)
    return data()


def gather(tensor, gather_list=None, *args, **options):
    for target in gather_list or ():
        _fill(target)
    return data()


def _require_share(whole, part, group):
    count = get_world_size(group)
    message = "{} processes with {} each do not make up {}"
    require(whole.numel() == count * part.numel(), "concat", message, count, part, whole)


def all_gather_into_tensor(output_tensor, input_tensor, group=None, async_op=False):
    _require_share(output_tensor, input_tensor, group)
    return _fill(output_tensor)


def reduce_scatter_tensor(output, input, op=None, group=None, async_op=False):
    _require_share(input, output, group)
    return _fill(output)


def all_to_all_single(output, input, *args, **options):
    return _fill(output)


def broadcast_object_list(object_list, src=0, *args, **options):
    if not surely(src == 0):
        object_list[:] = [unknown("what another process sends") for _ in object_list]


def all_gather_object(object_list, obj, group=None):
    is_alone = surely(get_world_size(group) == 1)
    object_list[:] = [obj if is_alone else unknown("what another process sends") for _ in object_list]
