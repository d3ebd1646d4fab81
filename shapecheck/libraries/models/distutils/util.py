from _command_line import truth


def strtobool(val: str) -> int:
    return int(truth(val))
