"""What GCS sheets bring to the further rules: size, traits, mastery and layers of armor."""

import json

import pytest

from tests.content.test_gcs import (
    PARTS,
    SAMPLES,
    adds,
    attributes,
    dr,
    fighter,
    fists,
    human,
    item,
    melee,
    path,
    ranged,
    read,
    said,
    skill,
    typed,
    weapons,
)
from tutor.engine.core.terms import Location

__all__ = ["path", "read"]
FAULTS = SAMPLES.parent / "faults"


def trait(name, *modifiers, **more):
    return {"id": "t2", "name": name, "modifiers": [{"name": one} for one in modifiers]} | more


def guards(amount, *locations, **more):
    return {"type": "dr_bonus", "locations": locations, "amount": amount} | more


def test_size_perception_and_thrust(read):
    imported = read(
        profile={"SM": 1},
        attributes=attributes(per=13),
        traits=[fists(), trait("Tall", features=adds(1, "sm"))],
        calc={"thrust": "1d-1"},
    )
    own = fighter(imported).sheet
    assert (own.sm, own.per, str(own.thrust), own.weapons[0].reach) == (2, 13, "1d-1 cr", (1, 2))
    assert said(read(profile={"SM": 99}), "SM 99 is taken as 30")
    assert said(read(calc={"thrust": "2d3"}), "thrust of 2d3")


def test_a_reach_that_was_lengthened_by_hand_is_not_lengthened_again(read):
    limbs = fists()
    limbs["weapons"][2]["reach"] = "C,1"
    imported = read(profile={"SM": 2}, traits=[limbs])
    assert fighter(imported, "punch").weapon.reach == (0, 1)
    assert said(imported, "size adds to no reach")


@pytest.mark.parametrize(
    ("rows", "played", "words"),
    [
        ([trait("Injury Tolerance", "Unliving", "No Blood")], ["unliving", "no blood"], ""),
        ([trait("Injury Tolerance (Homogeneous; No Eyes)")], ["homogenous", "no eyes"], ""),
        ([trait("Injury Tolerance", "Unliving", "Diffuse")], ["diffuse"], "left out: Unliving"),
        ([trait("Injury Tolerance", "Damage Reduction")], [], "(Damage Reduction)"),
        ([trait("Fragile: Brittle", "Flammable")], ["brittle"], "Fragile [Flammable]"),
        ([trait("Berserk", cr=9)], ["berserk 9"], ""),
        ([trait("Berserk (15)")], ["berserk 15"], ""),
        ([trait("Berserk", "Battle Rage", cr=12)], ["berserk"], "Berserk [Battle Rage]"),
        ([trait("Luck")], ["luck"], ""),
        ([trait("Luck, Ridiculous")], ["luck"], "plain Luck"),
        ([trait("Extraordinary Luck", "Defensive")], ["luck"], "Luck [Defensive]"),
        ([trait("Extra Attack"), trait("360° Vision")], ["extra attack 1", "360 vision"], ""),
        ([trait("Night Vision", levels="5"), trait("Night Vision 3")], ["night vision 8"], ""),
        ([trait("Night Vision", levels=12)], ["night vision 9"], "12 is taken as 9"),
        ([trait("Hard to Kill", levels=1, calc={"current_level": 3})], ["hard to kill 3"], ""),
        ([trait("Hard to Subdue", can_level=True)], [], "Hard to Subdue 0"),
        ([trait("No Peripheral Vision"), trait("Very Fit")], ["very fit"], "No Peripheral"),
    ],
)
def test_traits(read, rows, played, words):
    imported = read(traits=[fists(), *rows])
    assert imported.data.get("traits", []) == played
    assert len(fighter(imported).sheet.traits) == len(played)
    assert said(imported, words) if words else not imported.left_out


@pytest.mark.parametrize(
    ("row", "banes", "words"),
    [
        (trait("Vulnerability", "Crushing attacks", "Wounding x2"), {"cr": 2}, ""),
        (trait("Vulnerability (Silver ×4)"), {"silver": 4}, ""),  # noqa: RUF001
        (trait("Vulnerability", "@Common attack@", "x3", notes="Heat/Fire"), {"burn": 3}, ""),
        (trait("Vulnerability", "Holy Weapons", "Wounding x2"), {"holy": 2}, "`material`: holy"),
        (trait("Vulnerability", "Fire", "Wounding x2", "Fatigue Only"), {}, "Fatigue Only"),
        (trait("Vulnerability (Fire)"), {}, "Vulnerability (Fire)"),
    ],
)
def test_vulnerability(read, row, banes, words):
    imported = read(traits=[fists(), row])
    assert fighter(imported).sheet.vulnerability == banes
    assert said(imported, words) if words else not imported.left_out


def armed(read, master, damage="1d+3 cut", **calc):
    """DX 12 and skill 14, so the bonus is +2 a die. The sword is swing+1."""
    swing = melee("Swung", damage) | {"damage": {"st": "sw", "base": "1"}}
    gear = [item("Katana", swing), item("Longbow", ranged("Bow"))]
    gear += [item("Arbalest", ranged("Crossbow")), item("Pistol", ranged("Guns"))]
    skills = [skill(name, 14) for name in ("Broadsword", "Bow", "Crossbow", "Guns")]
    return read(traits=[fists(), master], equipment=gear, skills=skills, calc=calc)


@pytest.mark.parametrize(
    ("master", "mastered", "words"),
    [
        (trait("Weapon Master (Swords)", "Small class"), {"katana"}, ""),
        (trait("Weapon Master (Bow)"), {"longbow"}, ""),
        (trait("Weapon Master", "Two weapons", notes="Katana and Bow"), {"katana", "longbow"}, ""),
        (trait("Weapon Master", "All muscle-powered weapons"), {"katana", "longbow"}, ""),
        (trait("Weapon Master (Knightly Weapons)"), {"katana", "longbow"}, "taken to cover"),
        (trait("Weapon Master (Whip)"), set(), "Weapon Master (Whip)"),
    ],
)
def test_which_weapons_are_mastered(read, master, mastered, words):
    imported = armed(read, master)
    assert {one.name for one in fighter(imported).sheet.weapons if one.mastered} == mastered
    assert said(imported, words) if words else not imported.left_out


PER_DIE = [{"type": "weapon_bonus", "amount": 1, "per_die": True}]


@pytest.mark.parametrize(
    ("features", "damage", "swing", "counted"),
    [
        ([], "1d+3 cut", "1d+2", False),
        ([], "1d+5 cut", "1d+2", True),
        ([], "2d+1 cut", "1d+2", True),
        (PER_DIE, "1d+5 cut", "1d+2", True),
        (PER_DIE, "1d+3 cut", "1d+2", False),
        (PER_DIE, "1d+5 cut", "", True),
    ],
)
def test_a_masters_damage_counts_once(read, features, damage, swing, counted):
    imported = armed(read, trait("Weapon Master (Katana)", features=features), damage, swing=swing)
    assert fighter(imported).sheet.damage_counts_mastery == counted


def test_fast_draw_grappling_and_techniques(read):
    gun = ranged("Guns")
    gun["defaults"][0]["specialization"] = "Pistol"
    skills = [skill("Fast-Draw", 14, specialization=one) for one in ("Pistol", "Ammo")]
    skills += [skill("Guns", 13, specialization="Pistol"), skill("Sumo Wrestling", 13)]
    skills += [skill("Kicking (Karate)", 12, "h"), skill("Dual-Weapon Attack", 11, "h")]
    reflexes = trait("Combat Reflexes")
    imported = read(skills=skills, traits=[fists(), reflexes], equipment=[item("Old Bess", gun)])
    me = fighter(imported)
    assert me.weapon.fast_draw == 14 - 1
    levels = [me.sheet.skills[one] for one in ("sumo wrestling", "kicking", "dual weapon attack")]
    assert levels == [13, 12, 11]
    assert said(imported, "no weapon here: Fast-Draw (Ammo).")
    assert not said(imported, "Techniques")


def test_layers_are_outermost_first_and_add_up_to_the_totals(read):
    hide = trait("Damage Resistance", "Tough Skin", levels=1)
    hide["features"] = [guards(1, *PARTS[1:], per_level=True)]
    mail = [guards(4, "torso"), guards(-2, "torso", specialization="crushing")]
    fortified = [{"name": "Fortify", "features": [guards(1)]}]
    gear = [item("Mail Shirt", features=mail, modifiers=fortified)]
    gear += [item("Plate", features=[guards(5, "torso")], notes="Not flexible")]
    gear += [item("Hose", features=[guards(9, "leg")], notes="Flexible; -1 DR vs. impaling")]
    totals = dict.fromkeys(PARTS[1:], 1) | {"skull": 3, "leg": 3}
    body = human(**totals | {"torso": {"all": 11, "crushing": -2}})
    imported = read(traits=[fists(), hide], equipment=gear, settings=body)
    me = fighter(imported)

    def layers(part, kind):
        return [(a.dr, a.flexible, a.natural) for a in me.sheet.armor if a.protects(part, kind)]

    assert layers(Location.TORSO, "cr") == [(5, False, False), (3, True, False), (1, True, True)]
    assert layers(Location.LEG, "cr") == [(2, True, False), (1, True, True)]
    assert [dr(me, "torso", kind) for kind in ("cut", "cr", "fat")] == [11, 9, 11]
    assert dr(me, "skull") == 3
    assert imported.left_out == [
        "DR against one kind of attack is only in the notes of these: Hose."
    ]


@pytest.mark.parametrize(
    ("name", "modifier", "mode", "made"),
    [
        ("Sword", "Solid Silver", melee("Swung"), ("silver", False)),
        ("Silver-Coated Sword", "Fine", melee("Swung"), ("silver", True)),
        ("Sword", "Silver Inlay", melee("Swung"), (None, False)),
        ("Silver Pistol", "Fine", ranged("Guns"), (None, False)),
        ("Pistol", "Silver Bullets", ranged("Guns"), ("silver", False)),
    ],
)
def test_silver(read, name, modifier, mode, made):
    held = fighter(read(equipment=[item(name, mode, modifiers=[{"name": modifier}])])).weapon
    assert (held.material, held.coated) == made


def test_missile_spells(read):
    def spell(name, damage, kind="Missile"):
        return {"name": name, "spell_class": kind, "weapons": [ranged("Innate Attack", damage)]}

    spells = [spell("Ember", "1d burn/point"), spell("Shard", "1d+1 pi+ per point")]
    spells += [spell("Burst", "1d burn ex/2 points"), spell("Swell", "1d cr +1d/point")]
    imported = read(spells=[*spells, spell("Gust", "1d cr/point", "Regular"), {"name": "Glow"}])
    cast = {name: w["damage"] for name, w in weapons(imported).items() if w.get("kind") == "innate"}
    assert cast == {"ember": "1d burn", "shard": "1d+1 pi+", "burst": "1d burn"}
    assert said(imported, "Spells are left out: Swell, Gust, Glow.")
    assert said(imported, "least energy") and said(imported, "Burst [ex]")
    typed(imported)


@pytest.mark.skipif(not FAULTS.exists(), reason="needs the reported rulings")
def test_a_sheets_pellets_and_body_reach_a_ruling(tutor):
    shot, stab = (
        json.loads(tutor("check", FAULTS / name, "--json").out)
        for name in ("shotgun.yaml", "unliving.yaml")
    )
    assert (shot["attack"]["target"], stab["damage"]["injury"]) == (12 - 4 + 5, 9 // 3)
