import torch


def dim_zero_cat(x):
    return x if isinstance(x, torch.Tensor) else torch.cat([torch.atleast_1d(part) for part in x])


def dim_zero_sum(x):
    return x.sum(0)


def dim_zero_mean(x):
    return x.mean(0)
