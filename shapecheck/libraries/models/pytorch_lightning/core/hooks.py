"""The hooks that a module and a data module may override."""

from torch._contexts import ignored


class DataHooks:
    prepare_data = setup = teardown = ignored
    train_dataloader = val_dataloader = test_dataloader = predict_dataloader = ignored

    def on_before_batch_transfer(self, batch, dataloader_idx):
        return batch

    on_after_batch_transfer = on_before_batch_transfer

    def transfer_batch_to_device(self, batch, device, dataloader_idx):
        return self.trainer._placement.place(batch)


class LoopHooks:
    """Those that callbacks have too."""

    on_fit_start = on_fit_end = on_save_checkpoint = on_load_checkpoint = ignored
    on_train_start = on_train_epoch_start = on_train_batch_start = ignored
    on_train_batch_end = on_train_epoch_end = on_train_end = ignored
    on_validation_start = on_validation_epoch_start = on_validation_batch_start = ignored
    on_validation_batch_end = on_validation_epoch_end = on_validation_end = ignored
    on_test_start = on_test_epoch_start = on_test_batch_start = ignored
    on_test_batch_end = on_test_epoch_end = on_test_end = ignored
    on_predict_start = on_predict_epoch_start = on_predict_batch_start = ignored
    on_predict_batch_end = on_predict_epoch_end = on_predict_end = ignored
    on_before_zero_grad = on_before_backward = on_after_backward = on_before_optimizer_step = ignored


class ModelHooks(LoopHooks):
    configure_model = configure_callbacks = configure_optimizers = ignored
    training_step = validation_step = test_step = ignored
    training_epoch_end = validation_epoch_end = test_epoch_end = ignored  # of Lightning 1

    def on_validation_model_eval(self):
        self.eval()

    on_test_model_eval = on_predict_model_eval = on_validation_model_eval

    def predict_step(self, batch, batch_idx=0, dataloader_idx=0):
        return self(batch)

    def backward(self, loss, *args, **kwargs):
        loss.backward(*args, **kwargs)
