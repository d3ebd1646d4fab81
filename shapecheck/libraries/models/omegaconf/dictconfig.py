from omegaconf import DictConfig  # noqa: F401
