"""The layers of NNX, which are told the sizes of their inputs."""
