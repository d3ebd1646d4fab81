import numpy as np


def project(x):
    return x @ np.zeros((4, 2))  # four columns
