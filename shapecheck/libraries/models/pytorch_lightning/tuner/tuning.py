from _shapecheck import data

from ..callbacks import BatchSizeFinder


class Tuner:
    def __init__(self, trainer):
        self._trainer = trainer

    def lr_find(
        self, model, train_dataloaders=None, val_dataloaders=None, dataloaders=None, datamodule=None, **_
    ):
        self._trainer._prepare("fit", model, datamodule, train_dataloaders, None)
        return data()

    def scale_batch_size(
        self,
        model,
        train_dataloaders=None,
        val_dataloaders=None,
        dataloaders=None,
        datamodule=None,
        batch_arg_name="batch_size",
        **options,
    ):
        self._trainer._prepare("fit", model, datamodule, train_dataloaders, None)
        BatchSizeFinder(batch_arg_name=batch_arg_name).setup(self._trainer, model, "fit")
        return data(int)
