from .._classifying import AREA, COUNTS, CURVE, F_BETA, MATRIX, NUMBER, SCORE

BinaryAccuracy, MulticlassAccuracy, MultilabelAccuracy, Accuracy = SCORE.classes("Accuracy")
BinaryPrecision, MulticlassPrecision, MultilabelPrecision, Precision = SCORE.classes("Precision")
BinaryRecall, MulticlassRecall, MultilabelRecall, Recall = SCORE.classes("Recall")
BinaryF1Score, MulticlassF1Score, MultilabelF1Score, F1Score = SCORE.classes("F1Score")
BinaryFBetaScore, MulticlassFBetaScore, MultilabelFBetaScore, FBetaScore = F_BETA.classes("FBetaScore")
BinarySpecificity, MulticlassSpecificity, MultilabelSpecificity, Specificity = SCORE.classes("Specificity")
(
    BinaryNegativePredictiveValue,
    MulticlassNegativePredictiveValue,
    MultilabelNegativePredictiveValue,
    NegativePredictiveValue,
) = SCORE.classes("NegativePredictiveValue")
BinaryHammingDistance, MulticlassHammingDistance, MultilabelHammingDistance, HammingDistance = SCORE.classes(
    "HammingDistance"
)
BinaryJaccardIndex, MulticlassJaccardIndex, MultilabelJaccardIndex, JaccardIndex = SCORE.classes(
    "JaccardIndex"
)
BinaryMatthewsCorrCoef, MulticlassMatthewsCorrCoef, MultilabelMatthewsCorrCoef, MatthewsCorrCoef = (
    NUMBER.classes("MatthewsCorrCoef")
)
BinaryCohenKappa, MulticlassCohenKappa, _, CohenKappa = NUMBER.classes("CohenKappa")
_, MulticlassExactMatch, MultilabelExactMatch, ExactMatch = NUMBER.classes("ExactMatch")
BinaryCalibrationError, MulticlassCalibrationError, _, CalibrationError = NUMBER.classes("CalibrationError")
BinaryStatScores, MulticlassStatScores, MultilabelStatScores, StatScores = COUNTS.classes("StatScores")
BinaryConfusionMatrix, MulticlassConfusionMatrix, MultilabelConfusionMatrix, ConfusionMatrix = MATRIX.classes(
    "ConfusionMatrix"
)
BinaryAUROC, MulticlassAUROC, MultilabelAUROC, AUROC = AREA.classes("AUROC")
BinaryAveragePrecision, MulticlassAveragePrecision, MultilabelAveragePrecision, AveragePrecision = (
    AREA.classes("AveragePrecision")
)
BinaryROC, MulticlassROC, MultilabelROC, ROC = CURVE.classes("ROC")
(
    BinaryPrecisionRecallCurve,
    MulticlassPrecisionRecallCurve,
    MultilabelPrecisionRecallCurve,
    PrecisionRecallCurve,
) = CURVE.classes("PrecisionRecallCurve")
