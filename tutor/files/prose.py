"""Prose as lessons and scenarios hold it: paragraphs, some of them conditional."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from tutor.files.forms import Form, Several


class Conditional(Form):
    when: Annotated[Several[str], Field(alias="if")] = ()
    unless: Several[str] = ()


class Paragraph(Conditional):
    text: str


def _text_alone(value: object) -> object:
    return {"text": value} if isinstance(value, str) else value


Passage = Several[Annotated[Paragraph, BeforeValidator(_text_alone)]]
