"""Scores. The truth and the prediction must agree in length, and in their number of outputs."""

from _shapecheck import data, known, surely, unknown
from numpy._shapecheck import lend, refuses, shaped, some

from .._validation import column_length, count_of, counts_differ, refused, rows_and_width, sizes_of
from .pairwise import euclidean_distances, pairwise_distances  # noqa: F401

_MESSAGE = "the truth is {}, but the prediction is {}"


def _lengths_differ(y_true, y_pred):
    counts = count_of(y_true), count_of(y_pred)
    return refuses(counts[0] == counts[1], "the truth has {} samples, but the prediction has {}", *counts)


def _disagree(y_true, y_pred):
    """A column counts as one output."""
    truth, prediction = sizes_of(y_true), sizes_of(y_pred)
    if not (truth and prediction):
        return False
    if _lengths_differ(y_true, y_pred):
        return True
    if refuses(
        max(len(truth), len(prediction)) <= 2,
        _MESSAGE + "; a score takes at most two axes",
        truth,
        prediction,
    ):
        return True
    return refuses((*truth, 1)[1] == (*prediction, 1)[1], _MESSAGE, truth, prediction)


def mean_squared_error(y_true, y_pred, *args, multioutput=None, **options):
    if _disagree(y_true, y_pred):
        return refused()
    is_averaged = multioutput is None or (known(multioutput) and multioutput != "raw_values")
    return data(float) if is_averaged else unknown("a score for each output")


mean_absolute_error = root_mean_squared_error = mean_squared_log_error = mean_squared_error
root_mean_squared_log_error = mean_absolute_percentage_error = median_absolute_error = mean_squared_error
r2_score = explained_variance_score = max_error = mean_squared_error
accuracy_score = balanced_accuracy_score = zero_one_loss = hamming_loss = matthews_corrcoef = (
    mean_squared_error
)


def f1_score(y_true, y_pred, *args, average="binary", **options):
    if _disagree(y_true, y_pred):
        return refused()
    if surely(average is not None):
        return data(float)
    return (
        shaped((some(None, 1),), "float64") if surely(average is None) else unknown("a score for each class")
    )


precision_score = recall_score = fbeta_score = jaccard_score = f1_score


def precision_recall_fscore_support(y_true, y_pred, *args, **options):
    return refused() if _disagree(y_true, y_pred) else (unknown("a score for each class"),) * 4


def classification_report(y_true, y_pred, *args, output_dict=False, **options):
    return refused() if _disagree(y_true, y_pred) else data(None if output_dict else str)


def _are_not_columns(y_true, y_pred, who):
    return (
        column_length(y_true, who) is None
        or column_length(y_pred, who) is None
        or _lengths_differ(y_true, y_pred)
    )


def confusion_matrix(y_true, y_pred, labels=None, **options):
    if _are_not_columns(y_true, y_pred, "confusion_matrix"):
        return refused()
    return shaped((some(None, 1) if labels is None else len(labels),) * 2)


def cohen_kappa_score(y1, y2, **options):
    return refused() if _are_not_columns(y1, y2, "cohen_kappa_score") else data(float)


def roc_curve(y_true, y_score, *args, **options):
    if _are_not_columns(y_true, y_score, "roc_curve"):
        return refused()
    points = some(None, 1)
    return shaped((points,)), shaped((points,)), shaped((points,))


def precision_recall_curve(y_true, y_score=None, *args, **options):
    if y_score is not None and _are_not_columns(y_true, y_score, "precision_recall_curve"):
        return refused()
    thresholds = some(None, 1)
    return shaped((thresholds + 1,)), shaped((thresholds + 1,)), shaped((thresholds,))


def roc_auc_score(y_true, y_score, *args, average="macro", multi_class="raise", **options):
    fails = _disagree if surely(multi_class == "raise") else _lengths_differ
    if fails(y_true, y_score):
        return refused()
    return data(float) if surely(average is not None) else unknown("a score for each class")


def average_precision_score(y_true, y_score, *args, average="macro", **options):
    return roc_auc_score(y_true, y_score, average=average, multi_class="ovr")


def log_loss(y_true, y_pred=None, *args, **options):
    return refused() if y_pred is not None and _lengths_differ(y_true, y_pred) else data(float)


brier_score_loss = top_k_accuracy_score = hinge_loss = log_loss


def adjusted_rand_score(labels_true, labels_pred, **options):
    return refused() if _are_not_columns(labels_true, labels_pred, "a score of clusters") else data(float)


adjusted_mutual_info_score = normalized_mutual_info_score = rand_score = adjusted_rand_score
homogeneity_score = completeness_score = v_measure_score = adjusted_rand_score


def silhouette_score(X, labels, **options):
    lend(options)
    sizes = rows_and_width(X, "a score of clusters")
    return (
        refused() if sizes is None or counts_differ(sizes[0], labels, "a score of clusters") else data(float)
    )


calinski_harabasz_score = davies_bouldin_score = silhouette_score


def auc(x, y):
    counts = count_of(x), count_of(y)
    return (
        refused()
        if refuses(counts[0] == counts[1], "auc gets {} and {} coordinates", *counts)
        else data(float)
    )
