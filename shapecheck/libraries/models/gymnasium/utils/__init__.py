class EzPickle:
    def __init__(self, *args, **kwargs):
        pass


class RecordConstructorArgs(EzPickle): ...
