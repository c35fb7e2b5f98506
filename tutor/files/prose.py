"""Prose as lessons and scenarios hold it: paragraphs, some of them conditional."""

from typing import Annotated

from pydantic import Field

from tutor.files.forms import AlsoAs, Form, Several, shorthand


class Conditional(Form):
    when: Annotated[Several[str], Field(alias="if")] = ()
    unless: Several[str] = ()


class Paragraph(Conditional):
    text: str


Passage = Several[Annotated[Paragraph, shorthand("text"), AlsoAs("string")]]
