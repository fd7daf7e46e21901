"""A core's netlist, for simulators that run many copies at once."""
