"""A trained model: its folder, and the parts that run."""

from ml.model.folder import Model

__all__ = ["Model"]
