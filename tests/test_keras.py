"""What the fixtures cannot show of Keras: summaries, downloads, and runs on described inputs."""

import json

from fixture_support import FIXTURES

import shapecheck

MODELS = """
    import keras
    from keras import layers

    stack = keras.Sequential()
    stack.add(keras.Input((None, 6)))
    stack.add(layers.Bidirectional(layers.LSTM(4)))
    stack.add(layers.BatchNormalization(name="norm"))


    class Net(keras.Model):
        def __init__(self):
            super().__init__()
            self.conv, self.head = layers.Conv2D(4, 3), layers.Dense(2)

        def call(self, x):
            return self.head(self.conv(x))
"""


def summary(project, target, *options):
    project.write({"models.py": MODELS})
    sources = str(FIXTURES.parent / ".venv-sources")
    return project.run(
        "summary", f"models.py:{target}", "--search-path", sources, "--output-format", "json", *options
    )


def rows_of(result):
    layers = json.loads(result.stdout)["layers"][1:]
    return [(row["name"], row["outputs"], row["parameters"], row["multiply_adds"]) for row in layers]


def findings(project, program):
    project.write({"main.py": program})
    return [found.code for found in shapecheck.check(project.root, cache=False).diagnostics]


def test_a_summary_takes_the_input_that_the_model_declares(project):
    assert rows_of(summary(project, "stack")) == [
        ("0", [["batch", 8]], 352, None),
        ("norm", [["batch", 8]], 32, 0),
    ]


def test_a_subclassed_model_needs_an_input(project):
    assert rows_of(summary(project, "Net", "-i", "1,4,4,3")) == [
        ("conv", [[1, 2, 2, 4]], 112, 448),
        ("head", [[1, 2, 2, 2]], 10, 40),
    ]
    assert "give one with --input" in summary(project, "Net").stderr


def test_an_application_is_read_from_its_source(project):
    totals = json.loads(summary(project, "keras.applications.MobileNetV2()").stdout)["totals"]
    assert (totals["parameters"], totals["non_trainable"]) == (3_538_984, 34_112)


def test_a_well_known_data_set_has_its_shapes(project):
    program = """
        import tensorflow as tf
        import tensorflow_datasets as tfds

        for images, labels in tfds.load(NAME, split="train", as_supervised=True).batch(8):
            tf.keras.layers.Reshape((784,))(images)
    """
    verdicts = [
        findings(project, program.replace("NAME", repr(name))) for name in ("mnist", "cifar10", "ours")
    ]
    assert verdicts == [[], ["reshape"], []]


def test_a_docstring_may_leave_the_batch_out(project):
    program = """
        from keras import layers

        def block(inputs):
            '''Args:
                inputs: Input tensor of shape `(rows, cols, 3)`.
            '''
            return layers.Conv2D(8, 3)(inputs)
    """
    assert findings(project, program) == []


def test_a_witness_seeds_its_model():
    report = shapecheck.check(FIXTURES / "uncalled_models", cache=False)
    calls = [found.witness.splitlines()[-1].partition("(")[2] for found in report.diagnostics]
    assert [call.count("key(0)") + call.count("Rngs(0)") for call in calls] == [0, 0, 1, 1, 2]
