"""The scheme `mldsa`."""

from ringsmith.catalogue.mldsa.declaration import SCHEME

__all__ = ["SCHEME"]
