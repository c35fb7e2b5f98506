"""What a player has added to a GCS or GCA5 sheet, which has no place for it."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tutor.content import folders, sheets
from tutor.content.fighter_form import STATE_KEYS
from tutor.content.form_values import Count, Name
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import FORMAT, Form, PathText, Several, Version, plain
from tutor.content.sheets import Data
from tutor.storage.writing import as_yaml, write_whole

EP_TIP = "Your sheet has no Edge Protection. Ask your GM; it counts wherever you have DR."
ASPECTS_TIP = (
    "Phrases such as 'Never backs down', with ; between them. A boost or a nudge needs one."
)


def aspects_in(text: str) -> list[str]:
    return [part.strip() for part in text.split(";") if part.strip()]


class Additions(Form):
    format: Version = 1
    sheet: PathText = ""
    in_hand: Several[str] = ()
    EP: Count = 0
    aspects: Several[Name] = ()

    def applied(self, data: Data) -> Data:
        # The sheet may have been edited since, and lost the weapon.
        with suppress(BadInput):
            data = sheets.holding(data, self.in_hand) if self.in_hand else data
        layers = data.get("armor", [])
        worn = [layer.get("covers") for layer in layers]
        if self.EP:
            parts = dict.fromkeys(part for covers in worn for part in covers or ())
            where = {} if None in worn else {"covers": list(parts) or ["torso"]}
            data = data | {"armor": [*layers, {"name": "edge protection", "EP": self.EP, **where}]}
        return data | {"aspects": list(self.aspects)} if self.aspects else data


def _path(sheet: Path) -> Path:
    key = sha256(bytes(sheet.resolve())).hexdigest()[:16]
    return folders.data_folder() / "additions" / f"{key}.yaml"


def can_keep(sheet: Path) -> bool:
    """What is piped in has no name to be known by next time."""
    return sheet is not reader.STANDARD_INPUT and sheets.is_built(sheet)


def recall(sheet: Path) -> Additions | None:
    with suppress(OSError):
        if _path(sheet).exists():
            return fill(Additions, reader.read(_path(sheet)))
    return None


def keep(sheet: Path, additions: Additions) -> None:
    data = plain(additions.but(format=FORMAT, sheet=str(sheet.resolve())))
    write_whole(_path(sheet), as_yaml(data))


def holdable(data: Data) -> list[Data]:
    return [
        one
        for one in data.get("weapons", [])
        if "mode_of" not in one and one.get("kind") not in ("kick", "bash")
    ]


def for_play(
    path: Path, data: Data, added: Additions | None = None, with_hand: bool = True
) -> Data:
    """A sheet's data as a lesson, a fight or a drill starts with it."""
    if not sheets.is_built(path):
        return data
    # Wounds on such a sheet are those of the last game, and practice starts fresh.
    data = {key: value for key, value in data.items() if key not in STATE_KEYS}
    added = added or recall(path) or Additions()
    return (added if with_hand else added.but(in_hand=())).applied(data)


def forget(sheet: Path) -> None:
    _path(sheet).unlink(missing_ok=True)
