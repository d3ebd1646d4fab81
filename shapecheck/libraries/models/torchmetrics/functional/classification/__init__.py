from ..._classifying import AREA, COUNTS, CURVE, F_BETA, MATRIX, NUMBER, SCORE

binary_accuracy, multiclass_accuracy, multilabel_accuracy, accuracy = SCORE.functions()
binary_precision, multiclass_precision, multilabel_precision, precision = SCORE.functions()
binary_recall, multiclass_recall, multilabel_recall, recall = SCORE.functions()
binary_f1_score, multiclass_f1_score, multilabel_f1_score, f1_score = SCORE.functions()
binary_fbeta_score, multiclass_fbeta_score, multilabel_fbeta_score, fbeta_score = F_BETA.functions()
binary_specificity, multiclass_specificity, multilabel_specificity, specificity = SCORE.functions()
(
    binary_negative_predictive_value,
    multiclass_negative_predictive_value,
    multilabel_negative_predictive_value,
    negative_predictive_value,
) = SCORE.functions()
binary_hamming_distance, multiclass_hamming_distance, multilabel_hamming_distance, hamming_distance = (
    SCORE.functions()
)
binary_jaccard_index, multiclass_jaccard_index, multilabel_jaccard_index, jaccard_index = SCORE.functions()
binary_matthews_corrcoef, multiclass_matthews_corrcoef, multilabel_matthews_corrcoef, matthews_corrcoef = (
    NUMBER.functions()
)
binary_cohen_kappa, multiclass_cohen_kappa, _, cohen_kappa = NUMBER.functions()
_, multiclass_exact_match, multilabel_exact_match, exact_match = NUMBER.functions()
binary_calibration_error, multiclass_calibration_error, _, calibration_error = NUMBER.functions()
binary_stat_scores, multiclass_stat_scores, multilabel_stat_scores, stat_scores = COUNTS.functions()
binary_confusion_matrix, multiclass_confusion_matrix, multilabel_confusion_matrix, confusion_matrix = (
    MATRIX.functions()
)
binary_auroc, multiclass_auroc, multilabel_auroc, auroc = AREA.functions()
binary_average_precision, multiclass_average_precision, multilabel_average_precision, average_precision = (
    AREA.functions()
)
binary_roc, multiclass_roc, multilabel_roc, roc = CURVE.functions()
(
    binary_precision_recall_curve,
    multiclass_precision_recall_curve,
    multilabel_precision_recall_curve,
    precision_recall_curve,
) = CURVE.functions()
