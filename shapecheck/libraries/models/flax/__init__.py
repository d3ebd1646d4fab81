"""Flax. The shapes of its layers are worked out by the rules in `flax._shapecheck`."""
