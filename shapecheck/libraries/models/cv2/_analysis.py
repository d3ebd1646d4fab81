"""What is measured in an image."""

from _shapecheck import surely, unknown
from numpy._shapecheck import overwrite, shaped, some

from ._images import any_sides, grey_result, lacks_channels, refused, sides_differ, sides_of


def findContours(image, mode, method, *args, **options):
    """Unknown, as version 3 gives three results and later ones give two."""
    lacks_channels(image, (1,), "findContours")
    return unknown("contours")


def boundingRect(array):
    return some(), some(), some(), some()


def boxPoints(box):
    return shaped((4, 2), "float32")


def countNonZero(src):
    lacks_channels(src, (1,), "countNonZero")
    return some()


def connectedComponents(image, labels=None, connectivity=8, ltype=None):
    overwrite(labels)
    return some(None, 1), grey_result(image, "connectedComponents", None)


def connectedComponentsWithStats(image, *args, **options):
    count, labels = connectedComponents(image)
    return count, labels, shaped((count, 5), "int32"), shaped((count, 2), "float64")


def distanceTransform(src, distanceType, maskSize, dst=None, dstType=None):
    overwrite(dst)
    return grey_result(src, "distanceTransform", None)


def cornerHarris(src, blockSize, ksize, k, dst=None, borderType=None):
    overwrite(dst)
    return grey_result(src, "cornerHarris", "float32")


def matchTemplate(image, templ, method, result=None, mask=None):
    overwrite(result)
    sides = [whole - part + 1 for whole, part in zip(sides_of(image), sides_of(templ))]
    return shaped(sides if all(surely(side > 0) for side in sides) else any_sides(), "float32")


def calcOpticalFlowFarneback(prev, next, flow, *args, **options):
    overwrite(flow)
    who = "calcOpticalFlowFarneback"
    if lacks_channels(prev, (1,), who) or lacks_channels(next, (1,), who) or sides_differ(prev, next, who):
        return refused()
    return shaped((*sides_of(prev), 2), "float32")
