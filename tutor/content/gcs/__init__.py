"""Reading a character from a file of GURPS Character Sheet."""

from tutor.content.gcs.character import Imported, read

__all__ = ["Imported", "read"]
