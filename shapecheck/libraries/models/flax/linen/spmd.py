from flax.core.meta import with_partitioning

with_logical_partitioning = with_logical_constraint = with_partitioning
