"""What was left out, gathered so that each reason takes one sentence."""

_MOST_NAMED = 200
WIDTH = 80


class Omissions:
    def __init__(self) -> None:
        self._found: dict[str, dict[str, None]] = {}

    def add(self, sentence: str, *names: str) -> None:
        """A sentence, or the start of one that goes on to list the names."""
        self._found.setdefault(sentence, {}).update(dict.fromkeys(names))

    def name(self, start: str, names: list[str]) -> None:
        """The same, but with no names there is nothing to say."""
        if names:
            self.add(start, *names)

    def sentences(self) -> list[str]:
        return [
            f"{start}: {_listed(list(names))}." if names else start
            for start, names in self._found.items()
        ]


def _listed(names: list[str]) -> str:
    shown = [n if len(n) <= WIDTH else f"{n[: WIDTH - 3]}..." for n in names[:_MOST_NAMED]]
    if more := len(names) - len(shown):
        shown.append(f"and {more} more")
    return ("; " if any("," in name for name in shown) else ", ").join(shown)
