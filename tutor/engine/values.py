"""The engine's values are frozen msgspec structs, which are made, copied and compared in C."""

from msgspec.structs import replace as changed

__all__ = ["changed"]
