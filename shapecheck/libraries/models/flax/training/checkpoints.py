from _shapecheck import data

from flax.serialization import from_bytes


def save_checkpoint(ckpt_dir, target, step, *args, **options):
    return data(str)


save_checkpoint_multiprocess = save_checkpoint


def restore_checkpoint(ckpt_dir, target, *args, **options):
    return from_bytes(target, ckpt_dir)
