import numpy as np
from layer import project

project(np.zeros((8, 5)))
project(np.zeros((8, 6)))

a = np.zeros((3, 4))
b = a @ a
b = a @ a
c = a.sum(axis=len("#") + 4)
