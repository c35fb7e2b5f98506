"""The engine's values are frozen msgspec structs, which are made, copied and compared in C."""

from msgspec.structs import replace as changed

__all__ = ["REMEMBERED", "changed"]

REMEMBERED = 2048
"""How many results a pure function of such values keeps, which bounds the memory that it takes."""
