"""A core's netlist, compiled to run many copies at once."""
