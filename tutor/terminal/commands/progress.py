"""gurps-tutor progress"""

from argparse import Namespace
from fractions import Fraction

from tutor.content.lessons import Track
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out import wording
from tutor.storage.progress import Progress
from tutor.terminal import flags, layout
from tutor.terminal.commands import drill, learn
from tutor.terminal.console import Console
from tutor.terminal.layout import BLANK

_MOST_MISTAKES = 3
_MOST_RULES = 10


def run(args: Namespace, console: Console) -> int:
    show(console, flags.rules_for(args), flags.progress_for(args), args.all)
    return 0


def next_thing(rules: Rulebook, progress: Progress) -> tuple[str, str]:
    """The command to run next, and why: the short path first, then reviews, then the course."""
    lesson = learn.next_lesson(rules, progress)
    due = {found.rule for found in progress.mastery(rules.name) if found.due}
    reviews = [rule for rule in drill.needy(rules, progress) if rule in due]
    if lesson and (lesson.head.track is Track.TONIGHT or not reviews):
        return "learn", f"the next lesson: {lesson.head.title}"
    if reviews:
        return "drill", f"a review of the rules that are due ({len(reviews)})"
    return "drill", "ten questions, to keep sharp"


def show(console: Console, rules: Rulebook, progress: Progress, every_rule: bool = False) -> None:
    lines = [BLANK, *layout.heading(f"Progress: {progress.profile}", f"{rules.name} rules"), BLANK]
    done, totals = progress.done(rules.name), progress.totals(rules.name)
    offered = learn.offered(rules)
    for track, title in learn.TRACKS.items():
        if not (ids := [lesson.id for lesson in offered if lesson.head.track is track]):
            continue
        finished = len(done.intersection(ids))
        bar = layout.bar(Fraction(finished, len(ids)))
        lines.append([("", f"   {title:<40} {bar} {finished} of {len(ids)}")])
    known = [found for found in progress.mastery(rules.name) if found.rule in rules.rules]
    if known:
        title = f"Mastery, with {totals.correct} right of {totals.answers} answered. Weakest first:"
        lines += [BLANK, *layout.paragraph(title, "title")]
    drillable = drill.needy(rules, progress)
    weakest = sorted(known, key=lambda found: found.strength)
    for found in weakest if every_rule else weakest[:_MOST_RULES]:
        name, bar = rules.rules[found.rule].name, layout.bar(Fraction(found.strength))
        lines.append(
            [
                ("", f"   {name[:40]:<40} {bar} {found.strength:>4.0%}"),
                ("warn", "  due" * (found.due and found.rule in drillable)),
            ]
        )
    if len(known) > _MOST_RULES and not every_rule:
        lines += layout.paragraph(
            f"and {len(known) - _MOST_RULES} more, which --all shows", "dim", 3
        )
    missed = sorted((found for found in known if found.mistakes), key=lambda found: -found.mistakes)
    lines += [BLANK, *layout.paragraph("Commonest mistakes", "title")] if missed else []
    for found in missed[:_MOST_MISTAKES]:
        rule = rules.rules[found.rule]
        text = f"{rule.name} ({found.mistakes}). {wording.explanation(rules, rule.id)}"
        lines += layout.cited(text, wording.citation(rule), indent=3)
    command, why = next_thing(rules, progress)
    lines += [BLANK, *layout.paragraph(f"Next: gurps-tutor {command}, for {why}", "title")]
    if others := [name for name in progress.profiles() if name != progress.profile]:
        lines += layout.paragraph(f"Other profiles, for --profile: {', '.join(others)}", "dim")
    console.write(lines)
