"""The `random` unit, alone and beside a scheme's core."""
