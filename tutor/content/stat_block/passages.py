"""A stat block's lines, gathered into passages that each hold one kind of thing."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from tutor.content.stat_block import abilities, attacks, scores
from tutor.content.stat_block.findings import Findings, items
from tutor.content.stat_block.tidying import BULLET


class Topic(Enum):
    SCORES = auto()
    ATTACK = auto()
    TRAITS = auto()
    SKILLS = auto()
    GEAR = auto()
    NOTES = auto()
    UNLABELED = auto()


@dataclass
class Passage:
    topic: Topic
    text: str
    heading: str = ""


_HEADINGS = {
    Topic.TRAITS: r"(?:traits|(?:dis)?advantages|(?:dis)?ads|perks|features|(?:special )?abilities)"
    r"(?:(?:/| and | & )(?:disadvantages|disads|perks|quirks))?",
    Topic.SKILLS: r"(?:combat )?skills(?:(?:/| and | & )techniques)?|techniques",
    Topic.UNLABELED: r"(?:melee |ranged )?(?:attacks?|weapons?)|melee|ranged|combat|attributes"
    r"|secondary(?: characteristics| attributes)?|(?:active )?defen[sc]es|stats|statistics",
    Topic.GEAR: r"equipment|gear|armou?r|possessions|loadout",
    Topic.NOTES: r"notes?|class|description|tactics|quirks|spells|languages|habitat|treasure|loot",
}
_HEADING = "|".join(_HEADINGS.values())
_LISTS = (Topic.TRAITS, Topic.SKILLS, Topic.GEAR, Topic.NOTES)


def _lines(text: str) -> list[str]:
    """With words that a line's end broke made whole, and a line for each heading and attack."""
    text = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text)
    text = re.sub(r"(?<=[\w)][+-])\n(?=\w)", "", text)
    text = re.sub(rf"(?m)^({scores.LABEL}:?)\n+(?=[\d+-]|(?i:n/a|none|no)$)", r"\1 ", text)
    text = re.sub(rf"(?<=[\d.;)\]*]) (?=(?=[A-Z])(?i:{_HEADING}):)", "\n", text)
    attack = r"(?<=\.) ((?!Reach)(?:[A-Z][a-z]+\s){1,3}\(\d\d?\):)"
    return re.sub(attack, lambda head: "\n" + head[1].replace("\n", " "), text).split("\n")


def _headed(line: str) -> Passage | None:
    for topic, words in _HEADINGS.items():
        if found := re.match(rf"(?i)({words})(?: ?: ?| - |$)", line):
            # A wrapped sentence may leave such a word alone on its last line.
            if ":" in found[0] or line[0].isupper():
                return Passage(topic, line[found.end() :], found[1])
    return None


def _topic(line: str) -> Topic:
    head, figures = attacks.HEAD.match(line), list(scores.SCORE.finditer(line))
    if figures and figures[0].start() == 0:
        return Topic.SCORES
    if head and not re.match(r"(?i)basic damage", line):
        return Topic.ATTACK
    # Prose may mention a score or two, but isn't made of them.
    dense = sum(len(one[0]) for one in figures) * 4 > len(line) or len(figures) > 3
    return Topic.SCORES if dense and len(figures) > 1 else Topic.UNLABELED


def _lists_traits(line: str) -> bool:
    return any(abilities.read_trait(item, Findings()) for item in items(line)[:1])


def _goes_on(last: Passage, line: str, topic: Topic, bullet: bool, gap: bool) -> bool:
    unfinished = last.text.count("(") > last.text.count(")") or last.text.endswith((",", ";"))
    ended = last.text.endswith(".")
    if last.topic in (Topic.ATTACK, Topic.SCORES) and not unfinished and _lists_traits(line):
        return False
    if topic is Topic.ATTACK:
        head = attacks.HEAD.match(line)
        return not (bullet or gap or ended or (head and attacks.skill_in(head))) and (
            line[0].islower() and last.topic is not Topic.SCORES and not last.text.islower()
        )
    if last.topic in _LISTS:
        if topic is Topic.SCORES and len(scores.SCORE.findall(line)) > 2:
            return False
        return (
            bullet
            or unfinished
            or not last.text
            or not (gap or (ended and last.topic is not Topic.NOTES))
        )
    if last.topic is Topic.ATTACK:
        if attacks.FIGURE.match(line) or (line.startswith("Parry") and topic is not Topic.SCORES):
            return True
        return not (bullet or gap) and (topic is not Topic.SCORES or unfinished)
    if last.topic is Topic.SCORES:
        return not (bullet or gap) and (
            topic is Topic.SCORES
            or unfinished
            or not line[0].isupper()
            or not re.search(r"[\d.)]$", last.text)
        )
    return not (bullet or gap) and topic is Topic.UNLABELED and (unfinished or line[0].islower())


def passages(text: str) -> list[Passage]:
    found: list[Passage] = []
    gap = False
    for printed in _lines(scores.untabled(text)):
        if not (line := printed.removeprefix(BULLET)):
            gap = True
            continue
        headed, bullet = _headed(line), line != printed
        if headed:
            if headed.topic is Topic.UNLABELED:
                headed.topic = _topic(headed.text)
            found.append(headed)
        elif found and _goes_on(found[-1], line, _topic(line), bullet, gap):
            found[-1].text += (";" if bullet else "\n") + line
        else:
            found.append(Passage(_topic(line), line))
        gap = False
    return found
