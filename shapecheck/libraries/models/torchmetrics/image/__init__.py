from .._comparing import as_class, signal_to_noise, structure

PeakSignalNoiseRatio = as_class("PeakSignalNoiseRatio", signal_to_noise)
StructuralSimilarityIndexMeasure = as_class("StructuralSimilarityIndexMeasure", structure)
MultiScaleStructuralSimilarityIndexMeasure = as_class("MultiScaleStructuralSimilarityIndexMeasure", structure)
