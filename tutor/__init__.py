"""A tutor for GURPS combat.

The public surface is the ``gurps-tutor`` command, its files and its JSON.
Every Python module below this one is private and may change in any release.
"""

__all__ = ["__version__"]
__version__ = "0.1.0"
