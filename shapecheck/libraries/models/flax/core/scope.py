class DenyList:
    def __init__(self, deny):
        self.deny = deny
