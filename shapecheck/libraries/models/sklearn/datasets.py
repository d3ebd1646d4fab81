"""The data sets that come with scikit-learn, and those that it makes up."""

from _shapecheck import data, known, repeated, surely, unknown
from numpy._shapecheck import shaped, some

from .utils import Bunch

_IRIS = [f"{part} {side} (cm)" for part in ("sepal", "petal") for side in ("length", "width")]
_DIABETES = "age sex bmi bp s1 s2 s3 s4 s5 s6".split()
_HOUSING = "MedInc HouseAge AveRooms AveBedrms Population AveOccup Latitude Longitude".split()
_OPENML_IMAGES = {"mnist_784": 70_000, "Fashion-MNIST": 70_000}


def _bundled(rows, features, classes, return_X_y, as_frame, target_name="target", **more):
    """`features` is their names, or their number."""
    names = repeated(data(str), features) if isinstance(features, int) else list(features)
    X, y = shaped((rows, len(names)), "float64"), shaped((rows,), "float64" if classes is None else "int64")
    frame = None
    if as_frame:
        import pandas as pd
        from pandas._shapecheck import followed_by, unlabelled

        X, y = pd.DataFrame(X, columns=names), pd.Series(y, name=target_name)
        if isinstance(features, int):
            X._columns = unlabelled(features, True)
            frame = X._across(followed_by(X._columns, 1))
        else:
            frame = pd.concat([X, y], axis=1)
    if return_X_y:
        return X, y
    if classes is not None:
        more["target_names"] = shaped((classes,), "str")
    return Bunch(data=X, target=y, frame=frame, feature_names=names, DESCR=data(str), **more)


def load_iris(return_X_y=False, as_frame=False):
    return _bundled(150, _IRIS, 3, return_X_y, as_frame)


def load_wine(return_X_y=False, as_frame=False):
    return _bundled(178, 13, 3, return_X_y, as_frame)


def load_breast_cancer(return_X_y=False, as_frame=False):
    loaded = _bundled(569, 30, 2, return_X_y, as_frame)
    if not return_X_y:
        loaded.feature_names = shaped((30,), "str")
    return loaded


def load_diabetes(return_X_y=False, as_frame=False, scaled=True):
    return _bundled(442, _DIABETES, None, return_X_y, as_frame)


def load_digits(n_class=10, return_X_y=False, as_frame=False):
    rows = 1797 if surely(n_class == 10) else some(1797, 1)
    more = {"images": shaped((rows, 8, 8), "float64")}
    loaded = _bundled(rows, 64, 10, return_X_y, as_frame, **more)
    if not return_X_y:
        loaded.target_names = shaped((10,), "int64")
    return loaded


def fetch_california_housing(*, return_X_y=False, as_frame=False, **options):
    return _bundled(20_640, _HOUSING, None, return_X_y, as_frame, "MedHouseVal")


def fetch_olivetti_faces(*, return_X_y=False, **options):
    X, y = shaped((400, 4096), "float32"), shaped((400,), "int64")
    return (X, y) if return_X_y else Bunch(data=X, target=y, images=shaped((400, 64, 64), "float32"))


def fetch_openml(name=None, *, return_X_y=False, as_frame="auto", **options):
    """Whether "auto" gives a frame has changed between releases."""
    if not (known((name, as_frame)) and name in _OPENML_IMAGES and as_frame is False):
        return unknown("a data set from OpenML")
    X, y = shaped((_OPENML_IMAGES[name], 784)), shaped((_OPENML_IMAGES[name],), "object")
    return (X, y) if return_X_y else Bunch(data=X, target=y)


def _labelled(n_samples, n_features):
    rows = sum(n_samples) if surely(isinstance(n_samples, list | tuple)) else n_samples
    rows = rows if surely(isinstance(rows, int)) else some(None, 1)
    return shaped((rows, n_features), "float64"), shaped((rows,), "int64")


def make_classification(n_samples=100, n_features=20, *args, return_X_y=True, **options):
    return _labelled(n_samples, n_features) if surely(return_X_y) else unknown("a described data set")


def make_moons(n_samples=100, *args, **options):
    return _labelled(n_samples, 2)


make_circles = make_moons


def make_blobs(n_samples=100, n_features=2, centers=None, *args, return_centers=False, **options):
    """Centres that are given as points set the number of features."""
    if centers is not None and not surely(isinstance(centers, int)):
        is_points = surely(isinstance(centers, list | tuple)) or surely(hasattr(centers, "shape"))
        n_features = len(centers[0]) if is_points else some(None, 1)
    X, y = _labelled(n_samples, n_features)
    return (X, y, shaped((some(None, 1), n_features), "float64")) if return_centers else (X, y)


def make_regression(n_samples=100, n_features=100, *, n_targets=1, coef=False, **options):
    X = shaped((n_samples, n_features), "float64")
    y, weights = (shaped((size, n_targets), "float64").squeeze() for size in X.shape)
    return (X, y, weights) if coef else (X, y)


def make_swiss_roll(n_samples=100, *args, **options):
    return shaped((n_samples, 3), "float64"), shaped((n_samples,), "float64")


make_s_curve = make_swiss_roll
