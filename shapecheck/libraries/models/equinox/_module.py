import dataclasses

from equinox._shapecheck import declare, finished, module_node


def field(*, converter=None, static=False, metadata=None, **options):
    return dataclasses.field(
        metadata={**(metadata or {}), "static": static, "converter": converter}, **options
    )


def static_field(**options):
    return field(static=True, **options)


class _ModuleMeta(type):
    def __call__(cls, /, *args, **kwargs):
        return finished(super().__call__(*args, **kwargs))


class Module(metaclass=_ModuleMeta):
    _as_node = module_node
    _survives_escape = True

    def __init_subclass__(cls, kw_only=False, **options):
        declare(cls, kw_only)


class Partial(Module):
    func: object
    args: tuple
    keywords: dict

    def __init__(self, func, /, *args, **keywords):
        self.func = func
        self.args = args
        self.keywords = keywords

    def __call__(self, *args, **keywords):
        return self.func(*self.args, *args, **keywords, **self.keywords)
