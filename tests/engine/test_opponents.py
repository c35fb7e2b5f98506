"""What tactics do about holds, friends, cover, height and odd bodies."""

import json
from pathlib import Path

import pytest

from tests.bout import Bout, sword
from tutor.coach import tactics
from tutor.coach.likeliest_defense import likeliest, penned
from tutor.coach.stakes import Role, Stakes, Tactic
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.engine.core.terms import Location, Maneuver
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.fighter import Hold, Lost
from tutor.engine.state.hexes import Hex
from tutor.fights.loading import open_scenario
from tutor.simulation.trial import play_out

PUNCH = {"name": "punch", "kind": "unarmed", "skill": 12, "damage": "1d-1 cr"}
KNIFE = {"name": "knife", "skill": 12, "damage": "1d imp", "reach": "C"}
SPEAR = {"name": "spear", "skill": 14, "damage": "1d+2 imp"}
MACE = {"name": "mace", "skill": 14, "damage": "2d cr"}
GUN = {"name": "gun", "kind": "gun", "skill": 16, "damage": "2d pi", "shots": 6, "reload": 3}
BOW = {"name": "bow", "kind": "bow", "skill": 16, "damage": "1d imp", "reload": 2}
WRESTLER = {"ST": 14, "weapon": PUNCH}
EMPTY = {"fired": ((0, 6),)}
CREATURES = Path(__file__).parents[2] / "tutor" / "creatures"


def ground(mark, *columns, rows=(3, 4, 5), **more):
    """Open ground, with a mark in some columns of the middle rows."""
    marked = "".join(mark if column in columns else "." for column in range(22))
    return {"map": "\n".join(marked if row in rows else "." * 22 for row in range(9)), **more}


def choice(bout, tactic="cautious", **states):
    """What the first fighter does, once the named fighters are put in some state."""
    need = bout.need
    for name, state in states.items():
        fighter = changed(bout[name], **state)
        need = changed(need, world=need.world.with_fighter(fighter))
    answer = tactics.decide(
        need, Stakes((Role(Tactic(tactic)),) * len(need.world.fighters), need.who)
    )
    need.check(answer)
    return answer


def grappling(ann, bob, ann_holds, **hold):
    """Ann's choice, with one of them holding the other in Bob's hex."""
    bout = Bout("book", Ann=ann, Bob=bob)
    holder = {"holding": int(ann_holds), "hands_holding": 1 if hold.get("pinned") else 2}
    held = {"holds_on": (Hold(int(not ann_holds), **hold),)}
    hers, his = (holder, held) if ann_holds else (held, holder)
    return choice(bout, "grappler", Ann=hers | {"at": bout["Bob"].at}, Bob=his)


@pytest.mark.parametrize(
    ("rules", "bob", "feat", "location"),
    [
        ("book", {}, "grapple", "torso"),
        ("book", {"posture": "prone"}, "grapple", "neck"),
        ("book", {"posture": "kneeling"}, "grapple", "neck"),
        ("book", {"ST": 20}, None, None),
        ("book", {"ST": 20, "posture": "prone"}, None, None),
        ("book", {"traits": ["diffuse"]}, None, None),
        ("combined", {}, None, None),
    ],
)
def test_a_grappler_grabs_only_where_it_leads_somewhere(rules, bob, feat, location):
    action = choice(Bout(rules, Ann=WRESTLER, Bob=bob), "grappler")
    assert (action.maneuver, action.feat, action.location) == ("attack", feat, location)


def test_a_holder_throws_pins_and_then_strikes_or_else_chokes():
    down = {"posture": "prone"}
    assert grappling(WRESTLER, {}, True).feat == "takedown"
    assert grappling(WRESTLER, down, True).feat == "pin"
    assert grappling(WRESTLER, down | {"ST": 16}, True).kind == "release"
    assert grappling(WRESTLER, down, True, pinned=True).option == "strong"
    assert grappling(WRESTLER, down | {"DR": 9}, True, pinned=True).kind == "release"
    assert grappling(WRESTLER, {}, True, location=Location.NECK).feat == "choke"


def test_the_held_struggle_or_stab():
    # Two hands give the holder +5, so ST 14 is 9 ahead of ST 10 and 4 ahead of ST 15.
    armed = {"weapons": [sword(), KNIFE, PUNCH]}
    assert grappling(armed | {"ST": 15}, WRESTLER, False).feat == "break free"
    draw = grappling(armed, WRESTLER, False)
    assert (draw.chore, draw.weapon) == ("draw", 1)
    assert grappling({"ST": 15, "weapons": [KNIFE, PUNCH]}, WRESTLER, False).weapon == 0
    assert grappling({"weapon": PUNCH}, WRESTLER | {"DR": 9}, False).feat == "break free"


@pytest.mark.parametrize(
    ("ann", "at_last"),
    [({}, "surrender"), ({"IQ": 3}, "do nothing"), ({"raging": True}, "do nothing")],
)
def test_the_pinned_struggle_and_only_the_reasonable_yield(ann, at_last):
    ann = ann | {"weapon": PUNCH, "posture": "prone"}
    assert grappling(ann, WRESTLER, False, pinned=True).feat == "break free"
    assert grappling(ann, WRESTLER, False, pinned=True, rest=5).maneuver == at_last


def test_the_walking_dead_neither_yield_nor_size_a_foe_up():
    ann = {"weapon": sword(), "current_HP": 0, "traits": ["unnatural"]}
    assert choice(Bout("book", Ann=ann, Bob={"at": [13, 4]})).maneuver == "move and attack"


@pytest.mark.parametrize("friend", [[11, 4], [18, 4]])
def test_a_shooter_steps_clear_of_a_friend_before_or_behind_the_target(friend):
    bout = Bout("book", Ann={"weapon": GUN}, Bob={"at": [15, 4]}, Pal={"side": "us", "at": friend})
    shot = choice(bout)
    assert (shot.maneuver, len(shot.path)) == ("attack", 1)
    assert shot.path[0].r != 4


@pytest.mark.parametrize("tactic", ["cautious", "reckless", "expert"])
def test_nobody_shoots_into_a_friends_close_combat(tactic):
    cast = {"Ann": {"weapon": GUN}, "Bob": {"at": [15, 4]}, "Pal": {"side": "us", "at": [15, 3]}}
    tangled = {"at": Hex.at(15, 4)}
    held = choice(Bout("book", **cast), tactic, Pal=tangled).maneuver
    assert held == "aim" or (tactic, held) == ("expert", "move")
    assert choice(Bout("book", **cast, Cy={"at": [4, 4]}), tactic, Pal=tangled).target == 3


def test_suppression_spares_a_friend():
    ann = {"weapon": GUN | {"rof": 6}}
    foes = {"Bob": {"at": [15, 4]}, "Cy": {"at": [16, 4]}}
    assert choice(Bout("book", Ann=ann, **foes), "reckless").option == "suppression"
    bout = Bout("book", Ann=ann, **foes, Pal={"side": "us", "at": [15, 3]})
    assert choice(bout, "reckless").option != "suppression"


def test_a_shooter_goes_around_a_foe_who_is_down_behind_cover():
    bob = {"at": [15, 4], "posture": "kneeling"}
    bout = Bout("book", ground("+", 14, rows=(4,)), Ann={"weapon": GUN}, Bob=bob)
    action = choice(bout)
    assert action.maneuver == "move"
    assert action.path[-1].r != 4


def test_a_shooter_takes_cover_ducks_to_reload_and_pops_up():
    def under_fire(ann, **state):
        bob = {"weapon": GUN, "at": [18, 4]}
        bout = Bout("book", ground("+", 13, rows=(4,)), Ann={"weapon": GUN} | ann, Bob=bob)
        return choice(bout, Ann=state)

    assert under_fire({}).path[-1] == Hex.at(12, 4)
    behind = {"at": [12, 4]}
    reload = under_fire(behind, **EMPTY)
    assert (reload.chore, reload.posture) == ("reload", "kneeling")
    pop_up = under_fire(behind | {"posture": "kneeling"})
    assert (pop_up.maneuver, pop_up.posture) == ("attack", None)
    assert under_fire(behind | {"posture": "prone"}).posture == "kneeling"


def test_an_empty_gun_gives_way_to_a_loaded_one():
    bout = Bout("book", Ann={"weapons": [GUN, GUN | {"name": "spare"}]}, Bob={"at": [18, 4]})
    assert choice(bout, Ann=EMPTY).chore == "draw"
    assert choice(bout, Ann={"fired": ((0, 6), (1, 6))}).chore == "reload"


@pytest.mark.parametrize(("skill", "slowly"), [(9, True), (12, False)])
def test_an_archer_risks_fast_draw_only_with_a_fair_chance(skill, slowly):
    bout = Bout("book", Ann={"weapon": BOW | {"fast_draw": skill}}, Bob={"at": [18, 4]})
    reload = choice(bout, Ann={"fired": ((0, 1),)})
    assert (reload.chore, reload.slowly) == ("reload", slowly)


@pytest.mark.parametrize("rise", [3, 6, 9])
def test_a_fighter_climbs_to_a_foe_before_striking(rise):
    field = ground("^", 11, 12, rise=rise)
    bout = Bout("book", field, Ann={"weapon": sword(), "at": [10, 3]}, Bob={"at": [11, 4]})
    action = choice(bout)
    assert (action.maneuver, action.path) == ("attack", (Hex.at(11, 3),))


def test_high_ground_is_held_unless_the_foe_can_reach_it():
    def against(weapon):
        bob = {"weapon": weapon, "at": [12, 4]}
        return choice(Bout("book", ground("^", 10), Ann={"weapon": sword()}, Bob=bob)).maneuver

    assert (against(sword()), against(SPEAR | {"reach": 2})) == ("wait", "attack")


def test_the_weapon_suits_the_body():
    def against(bob, *weapons):
        action = choice(Bout("book", Ann={"weapons": weapons}, Bob=bob))
        return action.maneuver, action.weapon

    bones = {"traits": ["unliving"], "vulnerability": {"cr": 2}}
    assert against({}, SPEAR, MACE) == ("attack", 0)
    assert against(bones, SPEAR, MACE) == ("ready", 1)
    assert against(bones, MACE, SPEAR) == ("attack", 0)
    assert against({"traits": ["diffuse"]}, SPEAR, sword(mode_of="spear")) == ("attack", 1)


def test_a_diffuse_foe_gets_more_blows_and_not_harder_ones():
    bout = Bout("book", Ann={"weapon": sword(18)}, Bob={"traits": ["diffuse"]})
    assert choice(bout, "reckless").option == "double"
    assert choice(bout).rapid


@pytest.mark.parametrize(
    ("tactic", "traits", "dual"),
    [("cautious", [], False), ("cautious", ["ambidexterity"], True), ("reckless", [], True)],
)
def test_two_weapons_strike_together_if_the_worse_blow_is_sound(tactic, traits, dual):
    # Skill 16 is 12 with both, and 8 in the off hand. Determined adds 4.
    weapons = [sword(16), sword(16, name="dirk", second=True)]
    bout = Bout("book", Ann={"weapons": weapons, "traits": traits}, Bob={})
    assert choice(bout, tactic).dual is dual


def test_the_knocked_down_get_up_before_running_and_go_back_for_a_weapon():
    ann = {"weapons": [sword(), PUNCH]}
    hurt = Bout("book", Ann=ann | {"posture": "prone", "current_HP": 2}, Bob={"at": [18, 4]})
    assert choice(hurt, "skirmisher").posture == "kneeling"
    dropped = {"held": None, "lost": (Lost(0, Hex.at(7, 4)),)}
    fetch = choice(Bout("book", Ann=ann, Bob={"at": [18, 4]}), Ann=dropped)
    assert fetch.path[-1] == Hex.at(8, 4)


@pytest.mark.parametrize("name", sorted(path.stem for path in CREATURES.glob("*.yaml")))
def test_each_creature_fights_to_a_finish_under_every_rulebook(name, tmp_path, untraced):
    ann = {"name": "Ann", "side": "us", "at": [1, 4], "weapon": sword()}
    creature = {"sheet": name, "name": "It", "side": "them", "at": [5, 4]}
    path = tmp_path / "test.yaml"
    path.write_text(json.dumps({"title": "Test", "fighters": [ann, creature], **ground(".")}))
    for rules in map(rulebooks.load, rulebooks.NAMES):
        tally = play_out(open_scenario(path, rules), rules, 1, range(1), checked=True)
        assert (tally.stalemates, tally.attacks > 0) == (0, True)


@pytest.mark.parametrize("tactic", ["reckless", "cautious", "skirmisher"])
def test_a_poor_shot_gets_closer_and_never_runs_in_to_punch(tactic):
    gunman = {"weapons": [GUN | {"skill": 6}, PUNCH]}
    bout = Bout("combined", Ann=gunman, Bob={"at": [15, 4]})
    action = choice(bout, tactic)
    assert action.maneuver in ("move", "aim", "wait")
    assert bout["Bob"].at not in action.path


@pytest.mark.parametrize("tactic", ["reckless", "cautious", "skirmisher"])
def test_a_spear_is_shortened_when_a_foe_gets_inside_it(tactic):
    bout = Bout("book", Ann={"weapons": [SPEAR | {"reach": "1-2*"}, PUNCH]}, Bob={})
    action = choice(bout, tactic, Ann={"at": bout["Bob"].at})
    if tactic == "reckless":
        # An All-Out Attack moves far enough to use the point as it is.
        assert action.weapon != 1
    else:
        assert (action.maneuver, action.grip, len(action.path)) == ("ready", 1, 1)


@pytest.mark.parametrize("tactic", ["cautious", "skirmisher"])
@pytest.mark.parametrize(("friend", "closes"), [([2, 4], False), ([15, 3], True)])
def test_nobody_sensible_runs_alone_into_a_crowd(tactic, friend, closes):
    crowd = {
        name: {"at": [17, row], "basic_move": 4}
        for row, name in enumerate(("Bob", "Cat", "Dan"), 3)
    }
    ann = {"weapon": sword(), "basic_move": 5}
    bout = Bout("book", Ann=ann, Eve={"side": "us", "at": friend, "basic_speed": 4}, **crowd)
    end = choice(bout, tactic).path[-1]
    assert end.distance(bout["Cat"].at) == (2 if closes else 3)


@pytest.mark.parametrize("tactic", ["cautious", "skirmisher"])
def test_a_foe_who_has_gone_all_out_is_run_at_and_not_just_walked_up_to(tactic):
    bout = Bout("book", Ann={"weapon": sword()}, Bob={"weapon": sword(), "at": [14, 4]})
    wild = choice(bout, tactic, Bob={"maneuver": Maneuver.ALL_OUT_ATTACK})
    assert wild.maneuver is Maneuver.MOVE_AND_ATTACK
    assert choice(bout, tactic).maneuver is not Maneuver.MOVE_AND_ATTACK


@pytest.mark.parametrize("rules", ["combined", "book"])
def test_sharing_results_between_like_fighters_changes_no_defense(rules, untraced):
    rules = rulebooks.load(rules)
    scenario, seen = open_scenario(folders.shipped("scenarios")["goblins"], rules), []

    def decide(need, stakes):
        answer = tactics.decide(need, stakes)
        if isinstance(need, DefenseNeed):
            foe = need.world.fighters[need.blow.attacker]
            named = likeliest(rules, need.me, foe, need.blow, need.failed, penned(need))
            seen.append((answer == named, need.me.retreated_from is not None))
        return answer

    play_out(scenario, rules, 1, range(8), decide=decide)
    assert all(same for same, _ in seen)
    assert rules.name == "combined" or any(retreated for _, retreated in seen)
