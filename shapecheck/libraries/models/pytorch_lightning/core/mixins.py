"""Hyperparameters: saving them, and building an object anew from those in a checkpoint."""

import dataclasses
from argparse import Namespace
from inspect import Parameter, signature

from _shapecheck import data, known, surely

from pytorch_lightning._shapecheck import constructor_arguments

from ..utilities import AttributeDict


class HyperparametersMixin:
    _hparams = _hparams_name = None  # the name is that of the one parameter that holds them all

    @property
    def hparams(self):
        if surely(self._hparams is None):
            self._hparams = AttributeDict()
        return self._hparams

    @hparams.setter
    def hparams(self, values):
        """Early versions had it assigned."""
        self._hparams = values

    hparams_initial = property(lambda self: data())

    def save_hyperparameters(self, *args, ignore=None, frame=None, logger=True):
        if len(args) == 1 and surely(not args[0]):
            return
        if surely(dataclasses.is_dataclass(self)):
            given = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}
        else:
            given = constructor_arguments(self)
        ignored = [ignore] if isinstance(ignore, str) else ignore or []
        holders = [arg for arg in args if not surely(isinstance(arg, str))]
        if holders:
            names = [name for name in given if surely(given[name] is holders[0])]
            self._hparams_name = names[0] if names else data()
            self._keep(holders[0])
        else:
            self._keep({name: given[name] for name in args} if args else given)
        for name in ignored if surely(isinstance(self.hparams, dict)) else ():
            self.hparams.pop(name, None)

    def _keep(self, values):
        if surely(isinstance(values, Namespace)):
            values = vars(values)
        if surely(isinstance(values, dict)):
            self.hparams.update(values)
        else:
            self._hparams = values

    @classmethod
    def _rebuilt(cls, saved, name, overrides):
        if name is not None:
            saved = {name: saved} if known(name) else data()
        arguments = {**saved, **overrides}
        parameters = signature(cls).parameters
        if not any(parameter.kind == Parameter.VAR_KEYWORD for parameter in parameters.values()):
            arguments = {key: arguments[key] for key in parameters if not surely(key not in arguments)}
        return cls(**arguments)
