from . import Adapter

_CLASSIFICATION = """
    accuracy auroc average_precision calibration_error cohen_kappa confusion_matrix exact_match f_beta hamming
    jaccard matthews_corrcoef negative_predictive_value precision_recall precision_recall_curve roc
    specificity stat_scores
"""
_REGRESSION = "cosine_similarity explained_variance kl_divergence log_mse mae mape mse pearson r2 spearman"

ADAPTER = Adapter(
    is_read=False,
    only_reads=True,
    arrays=("torch",),
    facets={
        "torchmetrics.classification": _CLASSIFICATION,
        "torchmetrics.functional.classification": _CLASSIFICATION,
        "torchmetrics.functional.regression": _REGRESSION,
        "torchmetrics.image": "psnr ssim",
        "torchmetrics.regression": _REGRESSION,
        "torchmetrics.text": "perplexity",
    },
)
