"""Naive Bayes."""

from ._estimators import Classifier


class BernoulliNB(Classifier):
    pass


class CategoricalNB(Classifier):
    pass


class ComplementNB(Classifier):
    pass


class GaussianNB(Classifier):
    pass


class MultinomialNB(Classifier):
    pass
