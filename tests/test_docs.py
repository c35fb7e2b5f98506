"""What the README and the manual show is what the program does."""

import re
from pathlib import Path

from tests import transcripts

ROOT = Path(__file__).parent.parent


def block(page, kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_readme_shows_a_real_screen():
    assert block("README.md", "text") in transcripts.play("retreat", "combined")


def test_the_sample_ruling_ends_as_the_manual_says(tutor, tmp_path):
    path = tmp_path / "ruling.yaml"
    path.write_text(block("docs/rulings.md", "yaml"))
    assert tutor("check", path).out.endswith(block("docs/rulings.md", "text"))


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
