"""Losses give one value for each example. Most broadcast their operands, and a few refuse to."""

import jax
import jax.numpy as jnp
from jax._shapecheck import is_surely, of_kind, of_rank, same_shape

from optax._shapecheck import picked


def _floats(x):
    return of_kind(x, "biu", "this loss needs floating-point values, but gets {}")


def _errors(predictions, targets):
    return jnp.abs(_floats(predictions) if targets is None else jnp.subtract(_floats(predictions), targets))


def _alike(predictions, targets):
    message = "this loss needs predictions and targets of one shape, but gets {} and {}"
    return same_shape(predictions, targets, "loss", message)


def squared_error(predictions, targets=None):
    return jnp.square(_floats(predictions if targets is None else _alike(predictions, targets)))


l2_loss = squared_error


def huber_loss(predictions, targets=None, delta=1.0):
    return jnp.minimum(_errors(predictions, targets), delta)


def log_cosh(predictions, targets=None):
    return _errors(predictions, targets)


def cosine_similarity(predictions, targets, epsilon=0.0, axis=-1, where=None):
    return jnp.multiply(_floats(predictions), _floats(targets)).sum(axis)


cosine_distance = cosine_similarity


def sigmoid_binary_cross_entropy(logits, labels):
    return jnp.multiply(labels, jax.nn.log_sigmoid(_floats(logits)))


def sigmoid_focal_loss(logits, labels, alpha=None, gamma=2.0):
    return sigmoid_binary_cross_entropy(logits, labels)


def hinge_loss(predictor_outputs, targets):
    return jnp.maximum(0, jnp.multiply(predictor_outputs, targets))


def perceptron_loss(predictor_outputs, targets):
    return hinge_loss(_alike(predictor_outputs, targets), targets)


def sparsemax_loss(logits, labels):
    return jnp.where(labels, logits, logits)


def softmax_cross_entropy(logits, labels, axis=-1, where=None):
    return jnp.multiply(labels, jax.nn.log_softmax(_floats(logits), axis)).sum(axis)


def safe_softmax_cross_entropy(logits, labels):
    return softmax_cross_entropy(logits, labels)


def poly_loss_cross_entropy(logits, labels, epsilon=2.0, axis=-1, where=None):
    return softmax_cross_entropy(logits, _floats(labels), axis)


def softmax_cross_entropy_with_integer_labels(logits, labels, axis=-1, where=None):
    labels = of_kind(labels, "bfc", "this loss needs integer labels, but gets {}")
    if is_surely(axis, tuple):
        logits, axis = jnp.sum(logits, axis)[..., None], -1
    return picked(_floats(logits), labels, axis)


def multiclass_hinge_loss(scores, labels):
    return jnp.multiply(scores, jax.nn.one_hot(labels, scores.shape[-1])).sum(-1)


multiclass_perceptron_loss = multiclass_hinge_loss


def kl_divergence(log_predictions, targets, axis=-1, where=None):
    return jnp.multiply(_floats(targets), _floats(log_predictions)).sum(axis)


generalized_kl_divergence = convex_kl_divergence = kl_divergence


def kl_divergence_with_log_targets(log_predictions, log_targets, axis=-1, where=None):
    return kl_divergence(log_predictions, log_targets, axis)


def smooth_labels(labels, alpha, axis=-1, where=None):
    return jnp.multiply(_floats(labels), alpha)


def ctc_loss(logits, logit_paddings, labels, label_paddings, blank_id=0, log_epsilon=-1e5):
    logits = of_rank(logits, 3, "loss", "ctc_loss needs logits of shape (batch, time, classes), but gets {}")
    labels = of_rank(labels, 2, "loss", "ctc_loss needs labels of shape (batch, length), but gets {}")
    message = "ctc_loss needs paddings of shape {}, but gets {}"
    frames = same_shape(logits.sum(-1), logit_paddings, "loss", message)
    labels = same_shape(labels, label_paddings, "loss", message)
    return same_shape(
        frames.sum(-1), labels.sum(-1), "loss", "ctc_loss gets batches of {} logits and {} labels"
    )


def ntxent(embeddings, labels, temperature=0.07):
    message = "ntxent gets {} embeddings and {} labels"
    return same_shape(_floats(embeddings).sum(-1), labels, "loss", message).sum()


def triplet_margin_loss(anchors, positives, negatives, axis=-1, norm_degree=2, margin=1.0, eps=1e-6):
    return _errors(anchors, positives).sum(axis) - _errors(anchors, negatives).sum(axis)
