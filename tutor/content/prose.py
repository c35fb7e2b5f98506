"""Prose as lessons and scenarios hold it: paragraphs, some of them conditional."""

from typing import Annotated

from tutor.content.reading.forms import Codes, Form, Key, Several, shorthand


class Conditional(Form):
    when: Annotated[Codes, Key("if")] = ()
    unless: Codes = ()


class Paragraph(Conditional):
    text: str


Passage = Several[Annotated[Paragraph, shorthand("text")]]
