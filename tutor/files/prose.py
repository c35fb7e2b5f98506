"""Prose as lessons and scenarios hold it: paragraphs, some of them conditional."""

from typing import Annotated

from tutor.files.forms import (
    Form,
    Key,
    Several,
    shorthand,
)


class Conditional(Form):
    when: Annotated[Several[str], Key("if")] = ()
    unless: Several[str] = ()


class Paragraph(Conditional):
    text: str


Passage = Several[Annotated[Paragraph, shorthand("text")]]
