"""The scheme `rlwe`."""

from ringsmith.catalogue.rlwe.declaration import SCHEME

__all__ = ["SCHEME"]
