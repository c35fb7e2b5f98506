"""What the page's worker imports."""

import marshal
from pathlib import Path

from tutor.browser.server import Server
from tutor.content.reading import reader

reader.parsed_ahead |= marshal.loads(Path(__file__).with_name("parsed.marshal").read_bytes())
respond = Server().respond
