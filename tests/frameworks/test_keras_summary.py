"""`summary` lists what `model.summary()` does."""

import json
import subprocess
import sys

import pytest

APPLICATIONS = [
    "VGG16",
    "ResNet50",
    "MobileNetV2",
    "InceptionV3",
    "DenseNet121",
    "EfficientNetB0",
    "Xception",
]


@pytest.mark.parametrize("name", APPLICATIONS)
def test_the_rows_and_totals_are_those_of_keras(name, tmp_path):
    import keras

    (tmp_path / "zoo.py").write_text("from keras import applications\n")
    target = f"{tmp_path / 'zoo.py'}:applications.{name}(weights=None)"
    command = [sys.executable, "-m", "shapecheck", "summary", target, "--python", sys.executable]
    ours = json.loads(subprocess.check_output([*command, "--no-cache", "--output-format", "json"]))
    real = getattr(keras.applications, name)(weights=None)

    rows = [(row["type"], row["outputs"][0][1:], row["parameters"]) for row in ours["layers"][1:]]
    layers = [
        (type(each).__name__, list(each.output.shape[1:]), each.count_params()) for each in real.layers[1:]
    ]
    assert sorted(rows) == sorted(layers)
    assert ours["totals"]["parameters"] == real.count_params()
    assert ours["totals"]["trainable"] == sum(weight.numpy().size for weight in real.trainable_weights)
