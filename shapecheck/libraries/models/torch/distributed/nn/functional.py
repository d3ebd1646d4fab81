"""The collectives that have gradients, and return their results."""

import torch
from torch.distributed import get_world_size


def all_reduce(tensor, *args, **options):
    return torch.empty_like(tensor)


broadcast = all_reduce


def all_gather(tensor, group=None):
    return tuple(torch.empty_like(tensor) for _ in range(get_world_size(group)))
