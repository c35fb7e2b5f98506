"""A sheet's DR as layers of armor."""

from tutor.content.gcs.armor.layers import armor

__all__ = ["armor"]
