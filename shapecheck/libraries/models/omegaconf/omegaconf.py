from omegaconf import II, MISSING, SI, DictConfig, ListConfig, OmegaConf, open_dict  # noqa: F401
