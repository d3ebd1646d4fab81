"""The families of classification metrics. Each has a binary, a multiclass and a multilabel form."""

from _shapecheck import known, require, surely, unknown

from . import _checks
from .metric import Measured, are_tensors, result_of

TASKS = ("binary", "multiclass", "multilabel")
_COUNTS = {"binary": "", "multiclass": "num_classes", "multilabel": "num_labels"}


class Family:
    """`gives` is a kind of result. One that `ranks` needs a score for each class, and not a label.

    `leading` names the options that come before the number of classes.
    """

    def __init__(self, gives, *, ranks=False, leading=()):
        self.gives, self.ranks, self.leading = gives, ranks, leading

    def classes(self, name):
        """The class for each task, and then the one that chooses among them."""
        made = {
            task: type(task.capitalize() + name, (_Classification,), {"_family": self, "_task": task})
            for task in TASKS
        }

        def choose(cls, task=None, *args, **options):
            return made[task](**self._chosen(args, options)) if surely(task in TASKS) else _Unfollowed()

        return (*made.values(), type(name, (_Unfollowed,), {"__new__": choose}))

    def functions(self):
        """The same as `classes`."""

        def for_task(task):
            return lambda preds, target, *args, **options: result_of(
                self.measure(task, preds, target, self.options(task, args, options))
            )

        def choose(preds, target, task=None, *args, **options):
            is_known = surely(task in TASKS)
            return result_of(
                self.measure(task, preds, target, self._chosen(args, options)) if is_known else None
            )

        return (*map(for_task, TASKS), choose)

    def _chosen(self, args, options):
        return {**unknown("options that are given by position"), **options} if args else options

    def options(self, task, args, options):
        names = [*self.leading, _COUNTS[task]]
        return {**self._chosen(args[len(names) :], options), **dict(zip(names, args))}

    def measure(self, task, preds, target, options):
        count = options.get(_COUNTS[task])
        if are_tensors(preds, target) and not surely(options.get("validate_args") is False):
            self._check(task, preds, target, count)
        return self.shape(task, count, options)

    def _check(self, task, preds, target, count):
        if task == "multiclass":
            self._check_classes(preds, target, count)
        else:
            _checks.same_shape(preds, target)
            if task == "multilabel" and surely(preds.shape == target.shape):
                _checks.second_axis(preds, count, "num_labels")
        if self.ranks:
            _checks.floating(preds, True, "predictions")
            _checks.floating(target, False, "targets")

    def _check_classes(self, preds, target, count):
        if not (known(preds.ndim) and known(target.ndim)):
            return
        if preds.ndim == target.ndim and not self.ranks:
            _checks.same_shape(preds, target)
            return
        require(
            preds.ndim == target.ndim + 1 and preds.shape[2:] == target.shape[1:],
            "loss",
            "this metric takes scores (N, C, ...) and targets (N, ...), but gets {} and {}",
            preds,
            target,
        )
        if preds.ndim == target.ndim + 1 and target.ndim > 0:
            if count is not None:
                _checks.second_axis(preds, count, "num_classes")
            if not surely(target.shape[0] == 1) and not surely(preds.shape[0] == 1):  # or they broadcast
                require(
                    preds.shape[0] == target.shape[0],
                    "loss",
                    "this metric gets {} predictions for {} targets",
                    preds.shape[0],
                    target.shape[0],
                )

    def shape(self, task, count, options):
        average = options.get("average", "macro")
        if not surely(options.get("multidim_average", "global") == "global") or self.gives == "curve":
            return None
        if self.gives == "number":
            return ()
        if self.gives == "matrix":
            return {"binary": (2, 2), "multiclass": (count, count), "multilabel": (count, 2, 2)}[task]
        each = (5,) if self.gives == "counts" else ()
        if task == "binary" or surely(average not in (None, "none")):
            return each
        return (count, *each) if known(average) else None


class _Unfollowed(Measured):
    """A metric whose task is not known, or one of a version that had no tasks."""

    def _measure(self, *args, **kwargs):
        return None


class _Classification(Measured):
    def __init__(self, *args, **options):
        self._options = self._family.options(self._task, args, options)
        count = self._options.get(_COUNTS[self._task])
        self._shape = self._family.shape(self._task, count, self._options)
        if self._task != "binary":
            setattr(self, _COUNTS[self._task], count)

    def _measure(self, preds, target):
        return self._family.measure(self._task, preds, target, self._options)


SCORE = Family("score")
F_BETA = Family("score", leading=("beta",))
NUMBER = Family("number")
COUNTS = Family("counts")
MATRIX = Family("matrix")
AREA = Family("score", ranks=True)
CURVE = Family("curve", ranks=True)
