import optax
from jax._shapecheck import counter

from flax import struct


class TrainState(struct.PyTreeNode):
    step: object
    apply_fn: object = struct.field(pytree_node=False)
    params: object
    tx: object = struct.field(pytree_node=False)
    opt_state: object

    @classmethod
    def create(cls, *, apply_fn, params, tx, **kwargs):
        state = tx.init(params)
        return cls(step=counter(), apply_fn=apply_fn, params=params, tx=tx, opt_state=state, **kwargs)

    def apply_gradients(self, *, grads, **kwargs):
        params, state = optax._stepped(self.tx, grads, self.opt_state, self.params)
        return self.replace(step=self.step + 1, params=params, opt_state=state, **kwargs)
