"""Reading GCA5 files: small ones made here, and the real samples where they are present."""

import gzip
import random
import re

import pytest

from tests.content.test_gcs import SAMPLES, defense, defenses, dr, fighter, said, typed, weapons
from tutor.content import gca
from tutor.content.gca import document
from tutor.content.reading.errors import BadInput

REAL = SAMPLES.parent / "gca5"
PARTS = ("Eyes", "Skull", "Face", "Neck", "Torso", "Vitals", "Groin", "Arms", "Hands", "Legs")
SCORES = {"ST": 12, "DX": 12, "IQ": 10, "HT": 12, "Will": 10, "Perception": 11, "Dodge": 9}
SCORES |= {"Hit Points": 12, "Fatigue Points": 12, "Basic Speed": 6, "Basic Move": 6}
SCORES |= {"Encumbrance Penalty": 0}


def tags(**values):
    return "".join(f"<{tag}>{value}</{tag}>" for tag, value in values.items())


def trait(name, *modes, key=1, **more):
    listed = "".join(tags(attackmode=mode) for mode in modes)
    return f'<trait idkey="{key}">{tags(name=name, attackmodes=listed, **more)}</trait>'


def mode(name, dice, kind, level, skill="Broadsword", **more):
    figures = {"chardamage": dice, "chardamtype": kind, "charskillscore": level}
    used = {"skillused": f"SK:{skill}, ST:DX-5", "charskillused": f'"SK:{skill}"'}
    return tags(name=name, **figures | used | more)


def skill(name, level, *modes, **more):
    return trait(name, *modes, **{"level": level, "points": 4, "type": "DX/A"} | more)


def body(**worn):
    parts = dict.fromkeys((*PARTS, "Feet"), 0) | {"Skull": 2} | worn
    groups = {name: "All" if name == "Eyes" else "Skin, All" for name in parts}
    return "".join(tags(bodyitem=tags(name=n, group=groups[n], dr=parts[n])) for n in parts)


def modifier(name, **more):
    return tags(modifier=tags(name=name, **more))


PUNCH = mode("Punch", "1d-2", "cr", 12, "Brawling", reach="C", charparryscore=9)
SWING = mode("Swing", "1d+3", "cut", 14, charreach=1, charparryscore=10, dmg="sw", damage="sw+1")


def hero(scores=None, traits=None, **more):
    listed = "".join(trait(name, score=score) for name, score in (SCORES | (scores or {})).items())
    groups = {"attributes": listed + trait("Punch", PUNCH), "skills": skill("Broadsword", 14)}
    groups |= {"equipment": trait("Sword", SWING, count=1)} | (traits or {})
    table = tags(basicdamage=tags(st=12, thbase=1, thadd=-1, swbase=1, swadd="+2"))
    usual = {"name": "Zoë", "body": body(), "traits": tags(**groups), "basicdamages": table}
    return tags(character=tags(**usual | more))


def file(*characters):
    top = '<?xml version="1.0" encoding="utf-8"?>\n<gca5 xmlns="gca5">\n'
    return top + "\n".join(characters) + "\n</gca5>\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "me.gca5"


@pytest.fixture
def read(path):
    def run(*args, **changes):
        path.write_text(file(hero(*args, **changes)), "utf-8")
        return gca.read(path)

    return run


def test_a_plain_character(read):
    imported = read()
    assert imported.left_out == []
    assert imported.data == {
        **{"name": "Zoë", "ST": 12, "DX": 12, "HT": 12, "Per": 11, "thrust": "1d-1"},
        "skills": {"broadsword": 14},
        "weapons": [
            {"name": "sword", "skill": 14, "damage": "1d+3 cut", "swung": True},
            {
                "name": "punch",
                "kind": "unarmed",
                "skill": 12,
                "damage": "1d-2 cr",
                "trained": False,
            },
        ],
    }


def test_scores(read):
    imported = read({"Basic Speed": "6,25", "Size Modifier": -1, "Dodge": 10, "DR": 2})
    me = fighter(imported)
    assert (me.sheet.basic_speed, me.sheet.sm, defense(me, "dodge")) == (6.25, -1, 10)
    assert said(imported, "DR 2")


def test_load_is_stored_apart_from_dodge_and_skills(read):
    me = fighter(read({"Encumbrance Penalty": 2}, {"skills": skill("Judo", 12)}))
    assert (defense(me, "dodge"), me.sheet.skills_count_load) == (9 - 2, False)


def test_traits_skills_and_spells(read):
    control = modifier("Resist", group="Self-Control", shortname="9 or less")
    off = tags(extendedtag=tags(tagname="inactive", tagvalue="yes"))
    good = trait("Night Vision", level=2) + trait("Night Vision", level=1)
    good += trait("Luck", level=2, calcs=tags(levelnames="Normal, Extraordinary"))
    good += trait("Injury Tolerance", level=1, modifiers=modifier("No Blood"))
    good += trait("Fit", extended=off) + trait("Rank", cat="Mundane, Social")
    good += trait("Keen Nose", tags(name="smell", charskillscore=12), level=2)
    bad = trait("Berserk", level=1, modifiers=control)
    skills = skill("Kicking", 12, type="Tech/H", nameext="Karate")
    skills += skill("Blade!", 11, type="DX/WC", stepoff="DX", step=-1)
    bolt = mode("", "~1d-1", "imp", 13, "Innate Attack (Projectile)", characc=3, charrangemax=60)
    spells = trait("Icicle", bolt, ref="<class>Missile</class>") + trait("Glow")
    groups = {"advantages": good, "disadvantages": bad, "skills": skills, "spells": spells}
    imported = read(traits=groups)
    assert imported.data["traits"] == ["night vision 3", "luck", "no blood", "berserk 9"]
    assert (imported.data["skills"], imported.data["wildcards"]) == (
        {"kicking": 12},
        {"Blade!": -1},
    )
    icicle = weapons(imported)["icicle"]
    assert (icicle["kind"], icicle["damage"], icicle["max_range"]) == ("innate", "1d-1 imp", 60)
    assert said(imported, "Spells are left out: Glow.") and said(imported, "sheet: Keen Nose 2.")


def test_repeated_modes_and_those_that_are_no_attack(read):
    again = skill("Brawling", 12, PUNCH + tags(charreach="C,1"))
    gear = trait("Net", mode("Cast", "0d", "cr", 9, charreach=1), mode("Whirl", "1d", "cr", 0))
    imported = read({"Size Modifier": 2}, {"skills": again, "equipment": gear})
    assert [(one.name, one.reach) for one in fighter(imported).sheet.weapons] == [("punch", (0, 1))]
    assert said(imported, "Net cast") and said(imported, "Net whirl")


def test_a_guns_figures(read):
    figures = {"characc": 3, "charscopeacc": 2, "charrof": "2x9", "charshots": "2(3i)"}
    figures |= {"charrangehalfdam": 50, "charrangemax": 125, "charrcl": "-", "charbulk": -5}
    shot = mode("", "1d+1", "pi", 13, "Guns (Shotgun)", chararmordivisor=0.5, **figures)
    imported = read(traits={"equipment": trait("Fowler", shot)})
    assert weapons(imported)["fowler"] == {
        **{"name": "fowler", "kind": "gun", "skill": 13, "damage": "1d+1(0.5) pi", "acc": 3},
        **{"scope": 2, "rof": 2, "pellets": 9, "shots": 2, "reload": 6, "bulk": -5},
        **{"half_damage": 50, "max_range": 125, "trained": False},
    }
    assert imported.left_out == []


@pytest.mark.parametrize("inside", [0, 2])
def test_a_shields_bonus_counts_once(read, inside):
    bash = mode("Bash", "1d-1", "cr", 12, "Shield (Shield)", charreach=1, charparryscore="No")
    swing = SWING.replace(">10<", f">{10 + inside}<")
    gear = trait("Sword", swing) + trait("Round Shield", bash, armordata=tags(chardb=2))
    skills = skill("Shield", 12, nameext="Shield", blocklevel=9 + inside)
    imported = read(
        {"Dodge": 9 + inside},
        {"equipment": gear, "skills": skills},
        settings=tags(applydbtoactivedefenses=-bool(inside)),
    )
    assert imported.data["shield"] == {"name": "round shield", "skill": 12, "bonus": 2}
    assert defenses(fighter(imported)) == [11, 12, 11]


def test_a_masters_damage_counts_once(read):
    master = trait("Weapon Master", nameext="Broadsword", level=1)
    for dice, counted in (("1d+3", False), ("1d+5", True)):
        gear = trait("Sword", SWING.replace("1d+3", dice))
        me = fighter(read(traits={"advantages": master, "equipment": gear}))
        assert (me.weapon.mastered, me.sheet.damage_counts_mastery) == (True, counted)


def test_flexible_and_natural_dr(read):
    hide = trait("Hide", level=1, armordata=tags(chardr=1, charlocation="skin"))
    mail = trait("Shirt", armordata=tags(chardr="4/2*", charlocation="torso"))
    worn = body(Torso="5/3*", Arms=1, Legs="thick", Wings=1)
    imported = read(traits={"advantages": hide, "equipment": mail}, body=worn)
    me = fighter(imported)
    assert [dr(me, "torso"), dr(me, "torso", "cr"), dr(me, "arm"), dr(me, "skull")] == [5, 3, 1, 2]
    layers = [(one.dr, one.flexible, one.natural) for one in me.sheet.armor]
    assert layers == [(2, True, False), (2, True, False), (1, False, True)]
    assert said(imported, "Legs thick") and said(imported, "wings")


def test_only_the_current_loadout_is_carried(read):
    gear = trait("Sword", SWING, key=7) + trait("Axe", SWING, key=8)
    town = tags(name="Town", items='<item idkey="8"/>', body=body(Torso=3))
    imported = read(traits={"equipment": gear}, currentloadout="Town", loadouts=tags(loadout=town))
    assert (list(weapons(imported)), dr(fighter(imported), "torso")) == (["axe", "punch"], 3)
    assert said(imported, "aren't equipped", "Sword")


def test_a_second_character_is_named(path):
    path.write_text(file(hero(), hero(name="Bob")), "utf-8")
    assert said(gca.read(path), "first character", "Bob")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(read, path, encoding):
    clean = read()
    path.write_bytes(f"\n{file(hero())}".replace("\n", "\r\n").encode(encoding))
    assert gca.read(path) == clean


WRONG = {
    "is empty": lambda: " \n",
    "may be from GCA4": lambda: "[Version]",
    "an export or another": lambda: "<root><character/></root>",
    "holds no character": file,
    "no scores": lambda: file("<character/>"),
    "ST: score: expected a number, not 'big'": lambda: file(hero({"ST": "big"})),
    r"me.gca5:4: isn't valid XML: mismatched tag": lambda: "\n" + file("<a></b>"),
    "cut short": lambda: file(hero())[:500],
    "control character": lambda: file(hero(name="A\x1b")),
    "undefined entity": lambda: file("&me;"),
    "DOCTYPE": lambda: '<!DOCTYPE gca5 [<!ENTITY me "Zoe">]><gca5>&me;</gca5>',
    "limit of 40,000,000 bytes": lambda: " " * (document.MOST_BYTES + 1),
    "limit of 1,000,000 tags": lambda: file("<a/>" * document.MOST_TAGS),
    "limit of 5,000 traits": lambda: file(hero(traits={"perks": "<trait/>" * 5000})),
    "limit of 200 body parts": lambda: file(hero(body="<bodyitem/>" * 201)),
}


@pytest.mark.parametrize("complaint", WRONG)
def test_a_wrong_file_is_refused_clearly(path, complaint):
    path.write_text(WRONG[complaint](), "utf-8")
    with pytest.raises(BadInput, match=complaint) as refusal:
        gca.read(path)
    assert str(refusal.value).startswith(str(path))


JUNK = ("", "0", "-1", "0.5", "999999999", "9" * 99, "x" * 500, "²", "~", "1d", "4/9*", "SK:", "@")


def mutate(text, path, seeds):
    """How many damaged copies were read. Each of the rest was refused in one line."""
    count, values = 0, list(re.finditer(r"(?<=>)[^<\n]+(?=</)", text))
    for seed in seeds:
        pick, damaged = random.Random(seed), text
        for found in sorted(pick.sample(values, 6), key=lambda found: -found.start()):
            damaged = damaged[: found.start()] + pick.choice(JUNK) + damaged[found.end() :]
        path.write_text(damaged, "utf-8")
        try:
            imported = gca.read(path)
        except BadInput as refusal:
            assert str(refusal).startswith(str(path)) and str(refusal).isprintable(), seed
            continue
        assert defenses(fighter(imported)), seed
        count += 1
    return count


def test_damaged_files_give_only_results_and_clear_errors(path, untraced):
    assert 10 < mutate(file(hero()), path, range(60)) < 60


@pytest.mark.skipif(not REAL.exists(), reason="needs the real samples")
@pytest.mark.parametrize(
    ("name", "scores", "kick", "torso"),
    [
        ("gargoyle", [12, 13, 9, 11, 14, 6, 9], (12, "1d cr"), 2),
        ("cleric", [12, 12, 14, 12, 12, 6, 9], (10, "1d-1 cr"), 0),
        ("mage", [9, 10, 13, 10, 9, 5, 8], (8, "1d-2 cr"), 1),
    ],
)
def test_a_sample_has_its_stored_figures(path, name, scores, kick, torso):
    path.write_bytes(gzip.decompress((REAL / f"{name}.gca5.gz").read_bytes()))
    imported = gca.read(path)
    me = fighter(imported, "kick")
    own = me.sheet
    unloaded = defense(me, "dodge") + own.encumbrance
    assert [own.st, own.dx, own.iq, own.ht, own.hp, own.basic_speed, unloaded] == scores
    assert ((me.weapon.skill, str(me.weapon.damage)), dr(me, "torso")) == (kick, torso)
    typed(imported)
