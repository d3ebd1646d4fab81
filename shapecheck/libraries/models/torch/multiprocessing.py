"""Of the processes that are spawned, the first is followed."""

import copy

from torch._contexts import ignored

set_start_method = set_sharing_strategy = freeze_support = ignored


def spawn(fn, args=(), nprocs=1, *more, **options):
    fn(0, *copy.deepcopy(args))


start_processes = spawn
