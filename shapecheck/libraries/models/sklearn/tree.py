"""Decision trees."""

from ._estimators import MultiClassifier, MultiRegressor


class DecisionTreeClassifier(MultiClassifier):
    pass


class ExtraTreeClassifier(MultiClassifier):
    pass


class DecisionTreeRegressor(MultiRegressor):
    pass


class ExtraTreeRegressor(MultiRegressor):
    pass
