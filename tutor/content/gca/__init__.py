"""Reading a character from a file of GURPS Character Assistant 5.

Its stored results are set out as GCS would have them, and that reader makes the fighter.
"""

from tutor.content.gca.character import read
from tutor.content.gcs import Imported

__all__ = ["Imported", "read"]
