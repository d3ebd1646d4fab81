"""What `reset` and `step` return. gym runs this package's other files too, and has its own of this one."""

from _shapecheck import data

IS_GYM = False


def started(observation, return_info=False):
    return observation, data()


def stepped(observation, reward, done, truncated):
    return observation, reward, done, truncated, data()
