"""A core as a stand-alone device: a board's bitstream, or that board in simulation."""

from ringsmith.board.building import Built, build, build_booting, simulated

__all__ = ["Built", "build", "build_booting", "simulated"]
