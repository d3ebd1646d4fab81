"""A command line and its config files as nested dicts, and the objects that those describe."""

import enum
import importlib
from inspect import Parameter, signature

import _command_line
import yaml
from _shapecheck import known, surely, unknown


class Config(dict):
    """jsonargparse's namespace: its keys are attributes too, and may be dotted."""

    def __getattr__(self, name):
        return self[name]

    def __setattr__(self, name, value):
        self[name] = value

    def __getitem__(self, key):
        head, _, rest = key.partition(".")
        found = dict.get(self, head, unknown("an option that has its default"))
        return found[rest] if rest else found

    def __setitem__(self, key, value):
        """A dict is merged into what is there, unless it names another class."""
        head, _, rest = key.partition(".")
        if not rest and not surely(isinstance(value, dict)):
            dict.__setitem__(self, head, value)
            return
        section = dict.get(self, head)
        if not (surely(isinstance(section, Config)) or surely(section is None)):
            if not surely(isinstance(section, str)):
                return  # it is not known, and stays so
            section = Config(class_path=section)
        is_other = (
            not rest
            and section is not None
            and value.get("class_path", section.get("class_path")) != section.get("class_path")
        )
        section = Config() if section is None or is_other else section
        dict.__setitem__(self, head, section)
        section.merge({rest: value} if rest else value)

    def merge(self, values):
        if not (surely(isinstance(values, dict)) and known(list(values))):
            for section in ("model", "data", "trainer"):
                dict.__setitem__(self, section, unknown("a config that cannot be read"))
            dict.update(self, unknown("a config that cannot be read"))
            return
        for key, value in values.items():
            self[key] = value


def read_file(path):
    with open(path) as file:
        return yaml.safe_load(file)


def read_words(words, config, subcommands):
    """Puts the options into `config`, and returns the subcommand."""
    subcommand = None
    while words:
        word = words.pop(0)
        if not _command_line.is_flag(word):
            subcommand = word if surely(word in subcommands) else subcommand
            continue
        flag, values = _command_line.split(word)
        text = (
            values[0] if values else words.pop(0) if words and not _command_line.is_flag(words[0]) else "true"
        )
        if flag in ("-c", "--config"):
            config.merge(read_file(text))
        elif surely(text.endswith((".yaml", ".yml"))) and "." not in flag:
            config[flag[2:]] = read_file(text)
        else:
            config[flag[2:]] = (
                unknown("a list that is added to") if flag.endswith("+") else yaml.safe_load(text)
            )
    return subcommand


def build(cls, section):
    """`cls`, or the class that the section names. An argument that it needs and lacks is unknown."""
    if surely(isinstance(section, str)):
        section = {"class_path": section}
    if not surely(isinstance(section, dict)):
        return cls(**section) if cls is not None else unknown("an object of a config that cannot be read")
    given = dict(section)
    if "class_path" in given:
        cls = _named(given.pop("class_path"))
    given = {**given.pop("init_args", {}), **given.pop("dict_kwargs", {}), **given}
    parameters = signature(cls).parameters
    if not surely(isinstance(parameters, dict)):
        return cls(**{name: _converted(value, None) for name, value in given.items()})
    needed = [
        name
        for name, each in parameters.items()
        if each.default is Parameter.empty
        and each.kind not in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    ]
    arguments = {name: unknown("an option that has to be given") for name in needed}
    for name, value in given.items():
        arguments[name] = _converted(value, parameters[name].default if name in parameters else None)
    return cls(**arguments)


def _named(path):
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module or "__main__"), name, unknown("a class that is not found"))


def _converted(value, default):
    """The parameter's annotation decides what a value becomes. Its default is our hint of that."""
    if surely(isinstance(value, dict)):
        return build(None, value) if "class_path" in value else unknown("a dict, or a dataclass")
    if surely(isinstance(value, list)):
        items = [_converted(item, None) for item in value]
        return tuple(items) if surely(isinstance(default, tuple)) else items
    if not surely(isinstance(value, str)):
        return value
    if surely(isinstance(default, enum.Enum | float)) or not surely("${" not in value):
        return unknown("a text that is converted")
    return value
