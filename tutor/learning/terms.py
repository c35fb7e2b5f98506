"""The game's own words, and finding them in text."""

import re
from functools import cache
from pathlib import Path

from tutor.content.reading import reader


@cache
def patterns() -> dict[str, re.Pattern[str]]:
    written = reader.read_own(Path(__file__).with_name("terms.yaml"))
    return {
        name: re.compile(pattern, re.IGNORECASE if pattern == pattern.lower() else 0)
        for name, pattern in written.items()
    }


def used_in(text: str) -> list[str]:
    return [name for name, pattern in patterns().items() if pattern.search(text)]
