"""A number for each pair of samples."""

from _shapecheck import surely, unknown
from numpy._shapecheck import lend, refuses, shaped

from .._validation import refused, rows_and_width


def euclidean_distances(X, Y=None, *args, dense_output=True, **options):
    left = rows_and_width(X, "a comparison of samples")
    right = left if Y is None or left is None else rows_and_width(Y, "a comparison of samples")
    if right is None or refuses(
        left[1] == right[1], "samples of {} and of {} features cannot be compared", left[1], right[1]
    ):
        return refused()
    return shaped((left[0], right[0])) if surely(dense_output) else unknown("a result that may be sparse")


cosine_similarity = cosine_distances = manhattan_distances = euclidean_distances
linear_kernel = rbf_kernel = polynomial_kernel = sigmoid_kernel = laplacian_kernel = euclidean_distances


def pairwise_distances(X, Y=None, metric="euclidean", **options):
    lend(metric)
    if surely(isinstance(metric, str) and metric != "precomputed"):
        return euclidean_distances(X, Y)
    return unknown("distances by a metric that may take anything")
