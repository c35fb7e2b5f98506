"""A form as a JSON Schema, for editors."""

from typing import Any

from tutor.content.fighter_form import FighterForm
from tutor.content.reading.forms import (
    Form,
    Length,
    Read,
    Shape,
    Short,
    Within,
    fields,
    other_names,
)

Json = dict[str, Any]
_TYPES = {int: "integer", float: "number", bool: "boolean", str: "string"}
_LINK = {
    "sheet": {
        "type": "string",
        "description": "A sheet or a creature to take the other keys from.",
    },
    "in_hand": {"type": ["string", "array"], "description": "One of its weapons, and 'shield'."},
}


def of(form: type[Form], title: str) -> Json:
    parts: Json = {}
    about = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    return about | _form(form, parts) | {"$defs": parts}


def _form(form: type[Form], parts: Json) -> Json:
    known = fields(form).values()
    named = {field.key: field for field in known} | other_names(form)
    return {
        "type": "object",
        "properties": {key: _value(field.shape, parts) for key, field in named.items()},
        "required": [field.key for field in known if field.required],
        "additionalProperties": False,
    }


def _value(shape: Shape, parts: Json) -> Json:
    marks = shape.marks
    found = dict(marks[Read].schema) if Read in marks else _typed(shape, parts)
    if Within in marks:
        ends = zip(("minimum", "maximum"), marks[Within], strict=True)
        found |= {name: end for name, end in ends if end is not None}
    if shape.kind is str and marks.get(Length, Length()).most:
        found["maxLength"] = marks[Length].most
    others = [*(marks[Short].types if Short in marks else ()), *["null"] * shape.optional]
    return {"anyOf": [found, {"type": others}]} if others else found


def _typed(shape: Shape, parts: Json) -> Json:
    kind = shape.kind
    if kind is Any:
        return {}
    if kind in _TYPES:
        return {"type": _TYPES[kind]}
    if kind is tuple:
        item = _value(shape.parts[0], parts)
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if kind is dict:
        keys = (
            {"propertyNames": shape.parts[0].marks[Read].schema}
            if Read in shape.parts[0].marks
            else {}
        )
        return {"type": "object", "additionalProperties": _value(shape.parts[1], parts), **keys}
    name = kind.__name__.removesuffix("Form").lower()
    if name not in parts:
        parts[name] = part = _form(kind, parts)
        if issubclass(kind, FighterForm):
            part["properties"] |= _LINK
            part["required"] = [key for key in part["required"] if key != "name"]
            part["type"] = ["object", "string"]
    return {"$ref": f"#/$defs/{name}"}
