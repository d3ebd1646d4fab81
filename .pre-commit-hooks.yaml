# An edit to a model breaks its callers, so any change checks the whole project. The cache keeps that quick.
- id: shapecheck
  name: shapecheck
  description: Find shape errors in NumPy, PyTorch, JAX and einops code without running it.
  entry: shapecheck check
  language: python
  # Code, configs, launch lines, and the data files whose headers are read.
  files: (?i)(\.(pyi?|ipynb|ya?ml|json|toml|ini|cfg|(ba|z)?sh|slurm|sbatch|pbs|job|mk|md|csv|tsv|np[yz]|pth?|ckpt|safetensors)|makefile|readme(\.rst|\.txt)?)$
  pass_filenames: false
  require_serial: true
  minimum_pre_commit_version: "2.9.2"
