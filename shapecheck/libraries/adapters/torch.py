from . import Adapter, Driver

MODULES = Driver(
    "torch.nn.Module",
    "forward",
    "torch",
    "import torch",
    "torch.zeros({shape}, dtype=torch.{dtype})",
    has_modes=True,
)
ADAPTER = Adapter(tables="torch", is_core=True, is_read=False, arrays=("torch",), drivers=(MODULES,))
