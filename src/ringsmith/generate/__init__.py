"""A core as a self-contained IP folder."""

from ringsmith.generate.writing import Generated, generate

__all__ = ["Generated", "generate"]
