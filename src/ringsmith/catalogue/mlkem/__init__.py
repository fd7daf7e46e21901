"""The scheme `mlkem`."""

from ringsmith.catalogue.mlkem.declaration import SCHEME

__all__ = ["SCHEME"]
