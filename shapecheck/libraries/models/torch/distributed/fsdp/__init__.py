"""Sharded models. They compute what they did, but their parameters are no longer of the same shapes."""

from _shapecheck import data, unknown

from torch._contexts import Transparent
from torch.nn.parallel import DistributedDataParallel


class FullyShardedDataParallel(DistributedDataParallel):
    def __init__(self, module, *args, **options):
        super().__init__(module.to(dtype=unknown("the precision of a sharded model")))

    def __getattr__(self, name):
        return getattr(self.module, name)

    def state_dict(self, *args, **options):
        return unknown("the state of a sharded model")

    parameters = named_parameters = load_state_dict = optim_state_dict = state_dict
    full_optim_state_dict = optim_state_dict_to_load = set_state_dict_type = staticmethod(state_dict)
    state_dict_type = summon_full_params = staticmethod(lambda *args, **options: Transparent())

    def clip_grad_norm_(self, max_norm, norm_type=2.0):
        return data()


def fully_shard(module, **options):
    """It also moves the module, and may cast it. The class gains methods, which are not followed."""
    for each in module if isinstance(module, list) else [module]:
        each.to(device=data(), dtype=unknown("the precision of a sharded model"))
    return module
