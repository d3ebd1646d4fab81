"""What several families of metrics ask of their inputs."""

from _shapecheck import require


def same_shape(preds, target):
    require(
        preds.shape == target.shape,
        "loss",
        "this metric needs predictions and targets of one shape, but gets {} and {}",
        preds,
        target,
    )


def rank_between(tensor, least, most):
    wanted = str(least) if least == most else f"{least} to {most}"
    for fits in (tensor.ndim >= least, tensor.ndim <= most):
        require(fits, "loss", "this metric takes {} axes, but gets {}", wanted, tensor)


def second_axis(tensor, count, option):
    require(tensor.ndim >= 2, "loss", "this metric takes {}={} on axis 1, but gets {}", option, count, tensor)
    if tensor.ndim >= 2:
        require(
            tensor.shape[1] == count,
            "loss",
            "this metric has {}={}, but the predictions are {}",
            option,
            count,
            tensor,
        )


def floating(tensor, wanted, what):
    kind = "floating-point" if wanted else "integer"
    require(tensor.is_floating_point() == wanted, "dtype", "this metric takes {} {}", kind, what)
