from ..._comparing import (
    as_function,
    by_row,
    correlation,
    determination,
    error_by_output,
    explained,
    overall_error,
)

mean_squared_error = as_function(error_by_output)
mean_absolute_error = as_function(error_by_output)
mean_squared_log_error = as_function(overall_error)
mean_absolute_percentage_error = as_function(overall_error)
symmetric_mean_absolute_percentage_error = as_function(overall_error)
weighted_mean_absolute_percentage_error = as_function(overall_error)
explained_variance = as_function(explained)
r2_score = as_function(determination)
pearson_corrcoef = as_function(correlation)
spearman_corrcoef = as_function(correlation)
concordance_corrcoef = as_function(correlation)
cosine_similarity = as_function(by_row)
kl_divergence = as_function(by_row)
