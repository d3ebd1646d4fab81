"""Changing one part of what `reset` or `step` returned, in any of the forms that those have had."""

from _shapecheck import each_option, join, surely

from ._protocol import IS_GYM, started


def after_reset(result, change):
    if not IS_GYM:
        return change(result[0]), result[1]
    if surely(isinstance(result, tuple)):
        return (change(result[0]), result[1]) if len(result) == 2 else change(result)
    if surely(not isinstance(result, tuple)):
        return change(result)
    return started(change(observation_of(result)))


def observation_of(result):
    """Of the two forms that a reset may have, the pair is the one to read."""
    pairs = [option for option in each_option(result) if not IS_GYM or surely(isinstance(option, tuple))]
    return pairs[0][0] if pairs else result


def after_step(result, at, change):
    changed = change(result[at])
    forms = [(*option[:at], changed, *option[at + 1 :]) for option in each_option(result)]
    return join(*forms)
