"""Layers of which each process holds a slice."""

import torch
from _shapecheck import require
from torch import nn

from .initialize import get_model_parallel_world_size


def _share(features):
    count = get_model_parallel_world_size()
    require(features % count == 0, "layer", "{} features cannot be split over {} processes", features, count)
    return features // count


def _gathered(part):
    count = get_model_parallel_world_size()
    return part if count == 1 else torch.cat([part] * count, dim=-1)


class ColumnParallelLinear(nn.Linear):
    def __init__(self, in_features, out_features, bias=True, gather_output=True, *args, **options):
        super().__init__(in_features, _share(out_features), bias)
        self.out_features, self.gather_output = out_features, gather_output

    def forward(self, input_):
        output = super().forward(input_)
        return _gathered(output) if self.gather_output else output


class RowParallelLinear(nn.Linear):
    def __init__(self, in_features, out_features, bias=True, input_is_parallel=False, *args, **options):
        super().__init__(_share(in_features), out_features, bias)
        self.in_features, self.input_is_parallel = in_features, input_is_parallel

    def forward(self, input_):
        count = get_model_parallel_world_size()
        is_whole = count > 1 and not self.input_is_parallel
        return super().forward(input_.chunk(count, dim=-1)[0] if is_whole else input_)


class ParallelEmbedding(nn.Embedding):
    def __init__(self, num_embeddings, embedding_dim, *args, **options):
        super().__init__(num_embeddings, _share(embedding_dim))
        self.embedding_dim = embedding_dim

    def forward(self, input_):
        return _gathered(super().forward(input_))


class VocabParallelEmbedding(nn.Embedding):
    def __init__(self, num_embeddings, embedding_dim, *args, **options):
        super().__init__(_share(num_embeddings), embedding_dim)
        self.num_embeddings = num_embeddings

    def forward(self, input_):
        return super().forward(torch.empty_like(input_))  # an index outside the slice is masked
