from .._comparing import as_function, signal_to_noise, structure

peak_signal_noise_ratio = as_function(signal_to_noise)
structural_similarity_index_measure = as_function(structure)
multiscale_structural_similarity_index_measure = as_function(structure)
