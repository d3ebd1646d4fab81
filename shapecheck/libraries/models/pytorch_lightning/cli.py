"""`LightningCLI`. With no subcommand on the command line, it is taken to fit."""

from inspect import Parameter, signature

import _command_line
from _shapecheck import data, surely, unknown
from torch._contexts import ignored

from ._cli_config import Config, build, read_file, read_words
from .trainer import Trainer

_SUBCOMMANDS = ("fit", "validate", "test", "predict")


class LightningArgumentParser:
    add_lightning_class_args = add_optimizer_args = add_lr_scheduler_args = ignored

    def __init__(self, *args, **options):
        self._config, self._links = Config(), []

    def __getattr__(self, name):
        return data()

    def add_argument(self, *names, default=None, **options):
        is_plain = options.get("action") is None and not options.get("required")
        self._config[names[-1].lstrip("-")] = (
            default if is_plain else unknown("an option of the program's own")
        )

    def set_defaults(self, *args, **named):
        for defaults in (*args, named):
            self._config.merge(defaults)

    def link_arguments(self, source, target, compute_fn=None, apply_on="parse"):
        self._links.append(([source] if isinstance(source, str) else source, target, compute_fn, apply_on))


class LightningCLI:
    add_arguments_to_parser = add_default_arguments_to_parser = ignored
    before_instantiate_classes = after_instantiate_classes = ignored

    def __init__(
        self,
        model_class=None,
        datamodule_class=None,
        *more,
        trainer_class=Trainer,
        trainer_defaults=None,
        parser_kwargs=None,
        args=None,
        run=True,
        **options,
    ):
        self.model_class, self.datamodule_class, self.trainer_class = (
            model_class,
            datamodule_class,
            trainer_class,
        )
        self.trainer_defaults, self.parser = trainer_defaults or {}, LightningArgumentParser()
        self.add_arguments_to_parser(self.parser)
        subcommand = self._parse(args, parser_kwargs or {})
        self.subcommand = (subcommand or "fit") if run else None
        self.config = Config(subcommand=self.subcommand) if run else self._options
        if run:
            dict.__setitem__(self.config, self.subcommand, self._options)
        self.before_instantiate_classes()
        self.instantiate_classes()
        self.after_instantiate_classes()
        if run:
            self._run_subcommand(self.subcommand)

    def __getattr__(self, name):
        if name.startswith(("before_", "after_")) or name in _SUBCOMMANDS:
            raise AttributeError(name)
        return data()

    def _parse(self, args, parser_kwargs):
        self._options = options = self.parser._config
        given = Config()
        subcommand = None
        if surely(isinstance(args, dict)):
            given.merge(args)
        elif (words := _command_line.words(args)) is None:
            given.merge(unknown("a command line that is not known"))
        else:
            subcommand = read_words(words, given, _SUBCOMMANDS)
        subcommand = subcommand or next((name for name in _SUBCOMMANDS if surely(name in given)), None)
        for source in (parser_kwargs, parser_kwargs.get(subcommand or "fit", {})):
            for path in source.get("default_config_files", ()):
                options.merge(read_file(path))
        options.merge(given.pop(subcommand) if surely(subcommand in given) else {})
        options.merge(given)
        return subcommand

    def instantiate_classes(self):
        """The one that a link reads from is built first."""
        self._built = {}
        data_waits = any(
            target.startswith("data.") and sources[0].startswith("model")
            for sources, target, _, _ in self.parser._links
        )
        for name in ("model", "data") if data_waits else ("data", "model"):
            self._follow_links(name)
            cls = self.model_class if name == "model" else self.datamodule_class
            is_absent = cls is None and surely(name not in self._options)
            self._built[name] = None if is_absent else build(cls, self._options.get(name, {}))
        self.model, self.datamodule = self._built["model"], self._built["data"]
        self.trainer = self.instantiate_trainer()

    def _follow_links(self, name):
        for sources, target, compute, apply_on in self.parser._links:
            if target.partition(".")[0] == name:
                values = [
                    self._option(source) if apply_on == "parse" else self._attribute(source)
                    for source in sources
                ]
                self._options[target] = values[0] if compute is None else compute(*values)

    def _option(self, source):
        section, _, name = source.partition(".")
        cls = {"model": self.model_class, "data": self.datamodule_class}.get(section)
        given = self._options.get(section, {})
        if cls is not None and surely(name not in given) and surely("class_path" not in given):
            parameter = signature(cls).parameters.get(name)
            if parameter is not None and parameter.default is not Parameter.empty:
                return parameter.default
        return self._options[source]

    def _attribute(self, source):
        name, *path = source.split(".")
        found = self._built.get(name, unknown("an object that is not built yet"))
        for attribute in path:
            found = getattr(found, attribute)
        return found

    def instantiate_trainer(self, **kwargs):
        section = self._options.get("trainer", {})
        if surely(isinstance(section, dict)):
            given = {name: value for name, value in section.items() if value is not None}
            section = {**self.trainer_defaults, **given, **kwargs}
        return build(self.trainer_class, section)

    def _run_subcommand(self, subcommand):
        getattr(self, f"before_{subcommand}", ignored)()
        run = getattr(self, subcommand, getattr(self.trainer, subcommand))
        run(model=self.model, datamodule=self.datamodule, ckpt_path=self._options.get("ckpt_path"))
        getattr(self, f"after_{subcommand}", ignored)()
