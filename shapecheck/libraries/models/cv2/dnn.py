"""The input of a network."""

from numpy._shapecheck import shaped

from ._images import channels_of, refused, sides_for, sides_of


def blobFromImage(image, scalefactor=1.0, size=None, mean=None, swapRB=False, crop=False, ddepth=None):
    sides = sides_for(size, "blobFromImage", sides_of(image))
    if sides is None:
        return refused()
    return shaped((1, channels_of(image), *sides), "float32" if ddepth is None else None)
