"""A lesson's steps as a Mermaid diagram."""

import re

from tutor.content.lessons import END, Lesson


def _text(words: str) -> str:
    """Anything that Mermaid could take for its own syntax is written as a character code."""
    return re.sub(r"[^A-Za-z0-9 .,_']", lambda found: f"#{ord(found[0])};", words)


def mermaid(lesson: Lesson) -> str:
    form = lesson.form
    nodes = {name: f"s{n}" for n, name in enumerate(form.steps)} | {END: "finish"}
    lines = ["flowchart TD", *(f'  {nodes[name]}["{_text(name)}"]' for name in form.steps)]
    lines.append(f'  finish(["{END}"])')
    for name, step in form.steps.items():
        for branch in step.next:
            tests = [*branch.when, *(f"not {condition}" for condition in branch.unless)]
            label = f'|"{_text(", ".join(tests))}"|' if tests else ""
            lines.append(f"  {nodes[name]} -->{label} {nodes[branch.go]}")
    lines.append(f'  over(["the fight ends early"]) -.-> {nodes[form.if_over]}')
    return "\n".join(lines)
