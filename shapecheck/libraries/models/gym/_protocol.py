"""What `reset` and `step` return in gym, where that changed at 0.26. With no version, either may be."""

from _shapecheck import data, join, known

IS_GYM = True


def _is_new():
    from gym.version import VERSION  # each time, since this module outlives one project's check

    return tuple(map(int, VERSION.split(".")[:2])) >= (0, 26) if known(VERSION) else None


def started(observation, return_info=False):
    if _is_new() or return_info:
        return observation, data()
    return observation if _is_new() is False else join(observation, (observation, {**data()}))


def stepped(observation, reward, done, truncated):
    old, new = (observation, reward, done, data()), (observation, reward, done, truncated, data())
    return join(old, new) if _is_new() is None else new if _is_new() else old
