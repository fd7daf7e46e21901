"""The boot controller, which starts a processor from a signed image in SPI flash."""

from ringsmith.boot.flash import Flash
from ringsmith.boot.running import Boot, boot

__all__ = ["Boot", "Flash", "boot"]
