from . import Adapter

# Of the installed package only `gym.version` is read, which says what `reset` and `step` return.
ADAPTER = Adapter(
    unread=("gym.envs", "gym.spaces", "gym.utils", "gym.vector", "gym.wrappers"),
    arrays=("numpy",),
    twins={"gym": "gymnasium"},
)
