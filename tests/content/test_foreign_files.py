"""What can't be read is named, with the way out."""

import gzip
import io
import zipfile

import pytest


def zipped(inside):
    with zipfile.ZipFile(raw := io.BytesIO(), "w") as archive:
        archive.writestr(inside, "ST 12")
    return raw.getvalue()


FILES = [
    ("a.gca5.gz", gzip.compress(b"<gca5/>"), "gzip. Unpack it"),
    ("a.gcs", zipped("a.gcs"), "zip archive. Unpack it"),
    ("a.docx", zipped("word/document.xml"), "Word document. Open it"),
    ("a.xlsx", zipped("xl/workbook.xml"), "spreadsheet"),
    ("a.7z", b"7z\xbc\xaf\x27\x1c", "archive"),
    ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "old Word"),
    ("a.rtf", b"{\\rtf1 ST 12}", "Save it as plain text"),
    ("a.yaml", b"%PDF-1.7\n", "is a PDF"),
    ("a.png", b"\x89PNG\r\n\x1a\n", "is an image"),
    ("a.jpg", b"\xff\xd8\xff\xe0", "is an image"),
    ("a.GCA4", b"[Character]", "GCA4 character. Open it in GCA5"),
    ("a.gct", b"{}", "GCS template"),
    ("a.json", b'{"version": 5, "id": "B1", "traits": []}', "GCS template"),
    ("a.eqp", b"{}", "GCS library"),
    ("a.json", b'{"version": 5, "rows": []}', "GCS library"),
    ("a.json", b'{"name": "A", "system": {"attributes": {}}, "items": []}', "Foundry VTT actor"),
    ("a.json", b'{"schema_version": 3, "character": {"attribs": []}}', "Roll20"),
    ("a.html", b"<!DOCTYPE html><html>", "web page"),
    ("a.xml", b'<?xml version="1.0"?>\n<root release="4">', "Fantasy Grounds"),
    ("a.txt", b"Imp\nSTR 6 DEX 17 CON 13", "another game"),
]


@pytest.mark.parametrize(("name", "content", "message"), FILES, ids=[one[2] for one in FILES])
def test_the_format_is_named(tutor, tmp_path, name, content, message):
    (path := tmp_path / name).write_bytes(content)
    for args in (["sheet"], ["validate"], ["check", "--defender"]):
        run = tutor(*args, path)
        assert run.status == 2 and message in run.err


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [("a.xml", '<?xml version="1.0"?>\n<gca5/>', "no character"), ("a.GCA5", "a", "isn't a GCA5")],
)
def test_gca5_is_known_by_its_content_or_its_ending(tutor, tmp_path, name, text, message):
    (path := tmp_path / name).write_text(text)
    assert message in tutor("sheet", path).err
