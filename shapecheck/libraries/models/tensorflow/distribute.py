from _shapecheck import data, unknown

from . import name_scope


class Strategy:
    """What it splits among replicas is unknown."""

    _survives_escape = True

    def __init__(self, *args, **options):
        self.num_replicas_in_sync = data(int)

    def __getattr__(self, name):
        return unknown("a value that is spread over replicas")

    def scope(self):
        return name_scope()


MirroredStrategy = MultiWorkerMirroredStrategy = OneDeviceStrategy = TPUStrategy = get_strategy = Strategy
