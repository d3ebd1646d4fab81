from .._comparing import (
    as_class,
    by_row,
    correlation,
    determination,
    error_by_output,
    explained,
    overall_error,
)

MeanSquaredError = as_class("MeanSquaredError", error_by_output)
MeanAbsoluteError = as_class("MeanAbsoluteError", error_by_output)
MeanSquaredLogError = as_class("MeanSquaredLogError", overall_error)
MeanAbsolutePercentageError = as_class("MeanAbsolutePercentageError", overall_error)
SymmetricMeanAbsolutePercentageError = as_class("SymmetricMeanAbsolutePercentageError", overall_error)
WeightedMeanAbsolutePercentageError = as_class("WeightedMeanAbsolutePercentageError", overall_error)
ExplainedVariance = as_class("ExplainedVariance", explained)
R2Score = as_class("R2Score", determination)
PearsonCorrCoef = as_class("PearsonCorrCoef", correlation)
SpearmanCorrCoef = as_class("SpearmanCorrCoef", correlation)
ConcordanceCorrCoef = as_class("ConcordanceCorrCoef", correlation)
CosineSimilarity = as_class("CosineSimilarity", by_row)
KLDivergence = as_class("KLDivergence", by_row)
