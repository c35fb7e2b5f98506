"""`rule --open`, with a viewer that only writes down its arguments."""

import json
import shlex
import sys

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject


@pytest.fixture
def opened(tutor, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.terminal.viewer.launching._SECONDS_TO_FAIL", 60)
    log = tmp_path / "arguments.json"
    code = f"import json, sys; json.dump(sys.argv[1:], open({str(log)!r}, 'w'))"

    def open_rule(source, file, words, *flags, place="{page}"):
        viewer = shlex.join([sys.executable, "-S", "-c", code, place, "{file}"])
        assert tutor("settings", "--copy", source, file, "--viewer", viewer, *flags).status == 0
        run = tutor("rule", *words.split(), "--open")
        assert run.status == 0, run.err
        number, path = json.loads(log.read_text())
        assert path == str(file)
        return int(number)

    return open_rule


@pytest.mark.parametrize(
    ("source", "words", "page"),
    [
        ("book", "defense.retreat", 379),
        ("book", "move.basic", 17),
        ("characters", "move.basic", 17),
        ("campaigns", "defense.retreat", 42),
        ("revised", "defense.retreat", 377),
        ("third", "defense.reach", 110),
    ],
)
def test_each_printing_has_its_offset(opened, tmp_path, source, words, page):
    file = tmp_path / "my book; $(touch hit) {page}.pdf"
    file.write_bytes(b"%PDF")
    assert opened(source, file, words) == page
    assert opened(source, file, words, "--offset", "-3") == page - 3


def test_a_section_is_found_in_text_past_its_table_of_contents(opened, tmp_path):
    file = tmp_path / "letter.md"
    file.write_text("1.2.7.3 Dodge\n\n## 1.2.7 Defence\nsee 1.2.7.3 below\n### 1.2.7.3 Dodge\n")
    assert opened("primer", file, "defense.dodge", place="{line}") == 5
    assert opened("primer", file, "defense.stunned", place="{line}") == 3
    file.write_text("Combat\nDefending is easy.\nDefending:\n")
    assert opened("sheet", file, "defense.dodge --rules simple", place="{line}") == 3


def test_a_section_is_found_in_a_pdf(opened, tmp_path):
    writer, font = PdfWriter(), {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    for heading in ("1.2.7 Defence", "1.2.7.3 Dodge", "1.2.8 Armour"):
        page, text = writer.add_blank_page(200, 200), StreamObject()
        face = DictionaryObject({NameObject(k): NameObject(v) for k, v in font.items()})
        fonts = DictionaryObject({NameObject("/F"): face})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        text.set_data(f"BT /F 12 Tf 10 100 Td ({heading}) Tj ET".encode())
        page.replace_contents(text)
    writer.write(tmp_path / "primer.pdf")
    assert opened("primer", tmp_path / "primer.pdf", "defense.dodge") == 2


def test_a_house_opens_its_own_document(opened, tutor, tmp_path):
    house, notes = tmp_path / "house.yaml", tmp_path / "notes.pdf"
    house.write_text(
        'extends: book\nrules: {attack.off_hand: {value: -2, cite: "Our notes, p. 3"}}'
    )
    notes.write_bytes(b"%PDF")
    tutor("settings", "--rules", house)
    assert opened("Our Notes", notes, "off hand") == 3


def test_what_cannot_be_opened_says_why(tutor, tmp_path):
    book = tmp_path / "book.pdf"
    assert "settings --copy primer FILE" in tutor("rule", "dodge", "--open").err
    assert "no such file" in tutor("settings", "--copy", "book", book).err
    book.write_bytes(b"%PDF")
    tutor("settings", "--copy", "book", book, "--viewer", tmp_path / "absent")
    assert "can't be started" in tutor("rule", "dodge", "--open").err
    # A third-edition page is never looked for in the fourth edition.
    assert "no copy" in tutor("rule", "defense.reach", "--open").err
    assert "no page to open" in tutor("rule", "field.escape", "--open").err
    book.unlink()
    assert "no longer at" in tutor("rule", "dodge", "--open").err
