from _shapecheck import unknown
from torch._contexts import ignored
from torch.utils.data import DataLoader, IterableDataset

from . import saving
from .hooks import DataHooks
from .mixins import HyperparametersMixin


class LightningDataModule(DataHooks, HyperparametersMixin):
    trainer = name = None
    prepare_data_per_node = True
    __init__ = load_state_dict = on_exception = ignored
    add_argparse_args = dims = size = unknown("an attribute of Lightning 1")

    def state_dict(self):
        return {}

    @classmethod
    def from_datasets(
        cls,
        train_dataset=None,
        val_dataset=None,
        test_dataset=None,
        predict_dataset=None,
        batch_size=1,
        num_workers=0,
        **kwargs,
    ):
        def loaders(datasets, shuffle):
            if isinstance(datasets, dict):
                return {name: loaders(dataset, shuffle) for name, dataset in datasets.items()}
            if isinstance(datasets, list | tuple):
                return [loaders(dataset, shuffle) for dataset in datasets]
            return DataLoader(datasets, batch_size, shuffle and not isinstance(datasets, IterableDataset))

        module = cls(**kwargs)
        if train_dataset is not None:
            module.train_dataloader = lambda: loaders(train_dataset, True)
        if val_dataset is not None:
            module.val_dataloader = lambda: loaders(val_dataset, False)
        if test_dataset is not None:
            module.test_dataloader = lambda: loaders(test_dataset, False)
        if predict_dataset is not None:
            module.predict_dataloader = lambda: loaders(predict_dataset, False)
        return module

    @classmethod
    def load_from_checkpoint(
        cls, checkpoint_path, map_location=None, hparams_file=None, weights_only=None, **kwargs
    ):
        return saving.rebuild(cls, saving.read(checkpoint_path), "datamodule_", hparams_file, kwargs)
