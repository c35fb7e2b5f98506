"""Files that people bring and we can't read: what each is, and the way out."""

import re

_PASTE = "copy its stat block as text, and paste that or save it as a .txt file"
_FROM_GCS = "Open a character in GCS, add this to it, and give the .gcs file that it saves."
_SOURCE = f"Give the GCS or GCA5 file that it came from, or {_PASTE}."
_BY_FIRST_BYTES = {
    rb"\x1f\x8b": "is compressed with gzip. Unpack it, and give the file that is inside.",
    rb"%PDF-": f"is a PDF. Open it, {_PASTE}.",
    rb"PK\x03\x04.*(?:word/|opendocument\.text)": f"is a Word document. Open it, {_PASTE}.",
    rb"PK\x03\x04.*(?:xl/|opendocument\.spreadsheet)": f"is a spreadsheet. Open it, {_PASTE}.",
    rb"PK\x03\x04|PK\x05\x06": "is a zip archive. Unpack it, and give the file that is inside.",
    rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|.{257}ustar": (
        "is an archive (7z, RAR, tar or the like). Unpack it, and give the file that is inside."
    ),
    rb"\xd0\xcf\x11\xe0": f"is an old Word or Excel document. Open it, {_PASTE}.",
    rb"\{\\rtf": "is rich text (RTF). Save it as plain text.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\x00|MM\x00\*|BM.{4}\x00{4}"
    rb"|.{4}ftyp(?:hei|mif|avif)": (
        "is an image, and the tutor reads only text. Type its figures as a stat block, such as "
        "'ST 12; DX 11; IQ 9; HT 11', or run 'gurps-tutor sheet' to be asked for them."
    ),
}
_BY_ENDING = {
    r"gca4": f"is a GCA4 character. Open it in GCA5 and save it as .gca5, or {_PASTE}.",
    r"gdf": "is a GCA data file, not a character. Give a character's .gca5 file.",
    r"gct": f"is a GCS template, not a character. {_FROM_GCS}",
    r"adq|adm|skl|spl|eqp|eqm|glb": f"is a GCS library, not a character. {_FROM_GCS}",
}
_BY_TEXT = {
    r'\s*[\[{].*"(?:attribs|oldId)"\s*:': f"is a Roll20 character in JSON. {_SOURCE}",
    r'\s*\{(?=.*"(?:prototypeToken|_stats|exportSource|system)"\s*:\s*\{)'
    r'(?=.*"(?:img|items)"\s*:)': (f"is a Foundry VTT actor. {_SOURCE}"),
    r'\s*\{(?!.*"(?:profile|attributes)"\s*:)(?=.*"rows"\s*:\s*\[).*"version"\s*:': (
        f"is a GCS library, not a character. {_FROM_GCS}"
    ),
    r'\s*\{\s*(?:"version"\s*:\s*\d+,\s*"id"\s*:\s*"B|"type"\s*:\s*"template")': (
        f"is a GCS template, not a character. {_FROM_GCS}"
    ),
    r"(?i)\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)": f"is a web page. Open it, {_PASTE}.",
    r"\s*(?:<\?xml[^>]*>\s*)?<root\b": f"is XML for Foundry VTT or Fantasy Grounds. {_SOURCE}",
    r"(?!.*\bDX\b)(?=.*\bSTR\b)(?=.*\bDEX\b).*\bCON\b": (
        "is a stat block for another game. One for GURPS has ST, DX, IQ and HT."
    ),
}
_LOOKED_AT = 100_000


def binary(raw: bytes) -> str | None:
    start = raw[:_LOOKED_AT]
    return next((say for mark, say in _BY_FIRST_BYTES.items() if re.match(mark, start, re.S)), None)


def by_ending(ending: str) -> str | None:
    return next(
        (say for one, say in _BY_ENDING.items() if re.fullmatch(rf"\.(?:{one})", ending)), None
    )


def by_text(text: str) -> str | None:
    return next((say for mark, say in _BY_TEXT.items() if re.match(mark, text, re.S)), None)
