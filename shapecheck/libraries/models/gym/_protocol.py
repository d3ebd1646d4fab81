"""What `reset` and `step` return in gym, where that changed at 0.26. With no version, either may be."""

from _shapecheck import data, join, known
from gym.version import VERSION

IS_GYM = True
_IS_NEW = tuple(map(int, VERSION.split(".")[:2])) >= (0, 26) if known(VERSION) else None


def started(observation, return_info=False):
    if _IS_NEW or return_info:
        return observation, data()
    return observation if _IS_NEW is False else join(observation, (observation, data()))


def stepped(observation, reward, done, truncated):
    old, new = (observation, reward, done, data()), (observation, reward, done, truncated, data())
    return join(old, new) if _IS_NEW is None else new if _IS_NEW else old
