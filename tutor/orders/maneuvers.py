"""From a draft to an action, asking for whatever is missing one stage at a time."""

from collections.abc import Iterable, Iterator

from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import (
    ATTACKS,
    LEFT,
    LOCATIONS,
    LYING,
    OPTIONS,
    SLAMS,
    STRUGGLES,
    TARGETED,
    UPRIGHT,
    Arc,
    Chore,
    Effort,
    Feat,
    Free,
    Location,
    Maneuver,
    Option,
    Posture,
    Trigger,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.attack.blows_on_map import strokes
from tutor.engine.rules.attack.sight_lines import is_behind_cover
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst, strikes
from tutor.engine.rules.wildcards.roll_spends import can_boost
from tutor.engine.state.declarations import Action, FreeAction
from tutor.engine.state.fighter import Fighter
from tutor.orders.maneuver_draft import AT_A_FOE, Draft, Route
from tutor.orders.menus import (
    BOOST,
    Meaning,
    Menu,
    Phrase,
    Unreadable,
    naming,
    own_option,
    piece,
    pieces,
)
from tutor.orders.order import Order, free_order, take_intents

_FAR = 200
_MOST_ROUTES = 3
_MOST_STAGES = 6
_RECOVER = piece("chore", Chore.RECOVER, "recover")
_AWAY, _FLEE = pieces("route", ("away", "flee"))


class _Missing(Exception):
    """The choice needs more: one of these."""

    def __init__(self, topic: str, candidates: Iterable[Phrase]) -> None:
        self.topic, self.candidates = topic, list(candidates)


class ManeuverBuilder:
    def __init__(self, need: TurnNeed) -> None:
        self.need = need

    def menu(self) -> Menu:
        need = self.need
        open_now = pieces("maneuver", (m for m in Maneuver if next(need.actions(m), None)))
        decline = [piece("pass")] if need.optional else []
        if need.cutting_in:
            return Menu("maneuver", (*decline, *open_now))
        feats = pieces("feat", (feat for feat in Feat if next(need.feats(feat), None)))
        struggles = [one for one in feats if one.text in STRUGGLES]
        others = (one for one in feats if one not in struggles)
        return Menu("maneuver", (*struggles, *self.remedies(), *open_now, *others, *decline))

    def remedies(self) -> list[Phrase]:
        """The ways back to fighting trim, which a newcomer wouldn't look for under Ready."""
        me = self.need.me
        fetches = [piece("chore", Chore.PICK_UP) + self._weapon(lost.weapon) for lost in me.lost]
        upkeep = [_RECOVER, *[piece("chore", Chore.RELOAD)] * (me.loaded() == 0)]
        wanted = fetches if me.weapon is None else upkeep
        return self._viable(Phrase(), [*wanted, piece("free", Free.RISE)])

    def _weapon(self, index: int) -> Phrase:
        return piece("weapon", index, self.need.me.sheet.weapons[index].name)

    def build(self, said: Phrase, staged: bool = False) -> Order | Menu:
        """With `staged`, an attack also stops to offer its trimmings."""
        for _ in range(_MOST_STAGES):
            try:
                order, final = self._whole(said)
            except _Missing as missing:
                entries = self._viable(said, missing.candidates)
                if len(entries) > 1:
                    return Menu(missing.topic, tuple(entries), so_far=said)
                if not missing.candidates:
                    raise Refused("maneuver.ready:nothing", who=self.need.me.name) from None
                # With nothing legal, the first candidate draws the refusal that says why.
                said += (entries or missing.candidates)[0]
                continue
            if staged and not final and self.need.allows(order.answer):
                if extras := self._viable(said, self._trimmings(order)):
                    return Menu("trimmings", (piece("go"), *extras), so_far=said)
            return order
        raise Unreadable("I can't make one maneuver out of those words.")

    def _viable(self, said: Phrase, entries: Iterable[Phrase]) -> list[Phrase]:
        """The entries that can go on the end of a choice and lead to something legal."""

        def leads_on(choice: Phrase, asked: tuple[str, ...]) -> bool:
            try:
                return self.need.allows(self._whole(choice)[0].answer)
            except _Missing as missing:
                return missing.topic not in asked and any(
                    leads_on(choice + entry, (*asked, missing.topic))
                    for entry in missing.candidates
                )
            except (Refused, Unreadable):
                return False

        return [entry for entry in entries if leads_on(said + entry, ())]

    def _whole(self, said: Phrase) -> tuple[Order, bool]:
        need, meanings = self.need, tuple(one for one in said.meanings if one.slot != "go")
        final = len(meanings) < len(said.meanings)
        free_after = None
        if [meaning.slot for meaning in meanings[-2:]] == ["then", "free"] and len(meanings) > 2:
            free_after, meanings = meanings[-1].value, meanings[:-2]
        if order := free_order(need.who, meanings):
            return order, True
        meanings, intents = take_intents(_as_meant_in_a_grapple(need.me, meanings))
        draft = Draft(need, meanings)
        if draft.take("pass"):
            if draft.maneuver not in (None, Maneuver.WAIT, Maneuver.DO_NOTHING):
                raise Unreadable(f"Choose one: pass or {draft.maneuver}.")
            draft.check_used()
            return Order(None if need.optional else Action(Maneuver.DO_NOTHING)), True
        if draft.maneuver is None:
            raise Unreadable(
                "Start with a maneuver: pick a number from the menu, or type its name."
            )
        action = self._action(draft, draft.maneuver, any(not i.hinder for i in intents))
        draft.check_used()
        if isinstance(action, Action):
            action = changed(action, free_after=free_after)
        return Order(action, intents), final

    def _action(self, draft: Draft, maneuver: Maneuver, boosted: bool) -> Action | FreeAction:
        need = self.need
        need.rules.require(maneuver.rule)
        action = Action(
            maneuver,
            draft.take("option"),
            posture=draft.take("posture"),
            facing=need.me.facing if draft.take("wild") else draft.take("faces"),
            effort=tuple(dict.fromkeys(draft.effort)),
            own=tuple(dict.fromkeys(draft.own)),
            task=draft.take("task") if maneuver in (Maneuver.READY, Maneuver.CONCENTRATE) else None,
            boosted=boosted,
            feat=draft.take("feat") if maneuver in ATTACKS else None,
            slowly=maneuver is Maneuver.READY and draft.take("slowly", False),
            evading=draft.before.intent == "past",
        )
        if maneuver in TARGETED:
            return self._targeted(draft, action)
        if maneuver is Maneuver.CHANGE_POSTURE:
            if (need.me.posture, action.posture) == (Posture.CROUCHING, Posture.STANDING):
                return FreeAction(Free.RISE)
            if action.posture is None:
                raise _Missing("posture", pieces("posture", Posture))
        elif maneuver is Maneuver.WAIT:
            action = self._wait(draft, action)
        elif maneuver is Maneuver.READY and action.task is None:
            action = self._ready(draft, action)
        elif maneuver is Maneuver.CONCENTRATE and action.task is None and self._tasks(maneuver):
            raise _Missing("task", self._tasks(maneuver))
        elif maneuver is Maneuver.MOVE and not draft.before and action.facing is None:
            if not draft.targets:
                raise _Missing("route", self._routes())
            draft.before.intent = "toward"
        if draft.before.intent in AT_A_FOE and draft.before.foe is None:
            draft.before.foe = next(iter(draft.take_targets(1)), None)
        self._require_option(action)
        action = self._moved(draft, action)
        # A length that the player gave is refused if too long, never quietly cut.
        exact = draft.before.legs or draft.before.length or draft.before.goal
        return action if exact else need.fitted(action)

    def _require_option(self, action: Action) -> None:
        if action.option is None and action.maneuver in OPTIONS.keys() - {Maneuver.WAIT}:
            raise _Missing("option", pieces("option", OPTIONS[action.maneuver]))

    def _tasks(self, maneuver: Maneuver) -> list[Phrase]:
        tasks = self.need.world.gm.tasks
        return pieces(
            "task", (t.name for t in tasks if (t.who, t.maneuver) == (self.need.who, maneuver))
        )

    def _routes(self) -> Iterator[Phrase]:
        foes = self.need.world.foes(self.need.who)[:_MOST_ROUTES]
        yield from (piece("route", "toward") + naming(foe) for foe in foes)
        yield from (piece("route", "behind") + naming(foe) for foe in foes)
        yield from (_AWAY, piece("route", "cover", "take cover"), _FLEE)
        if self.need.rules.has("move.evade"):
            yield from (piece("route", "past", "evade") + naming(foe) for foe in foes)

    def _targeted(self, draft: Draft, action: Action) -> Action:
        need, me = self.need, self.need.me
        numbered = draft.take("number")
        foes = need.world.foes(need.who)
        said = draft.take_targets(2 if strikes(action) else 1)
        targets = said or [f.id for f in foes if f.name.split()[-1] == str(numbered)]
        if numbered is not None and (said or not targets):
            raise Unreadable(f"I don't know what '{numbered}' counts there.")
        if not targets and draft.before.foe is not None and draft.before.intent != "away":
            targets = [draft.before.foe]
        if not targets:
            if not foes:
                raise Refused("maneuver.attack:target")
            raise _Missing("target", map(naming, foes))
        self._require_option(action)
        action = changed(action, target=targets[0], second_target=next(iter(targets[1:]), None))
        if action.maneuver is Maneuver.AIM:
            action = changed(action, braced=draft.take("braced", False))
        elif strikes(action):
            action = self._strike(draft, action)
        named = draft.take("weapon")
        if action.feat is not None:
            return self._with_the_body(draft, action, named)
        weapons = _suiting(me, draft.verb, [named] if named is not None else me.usable())
        ranged = bool(weapons) and me.sheet.weapons[weapons[0]].ranged
        if ranged and action.maneuver is Maneuver.MOVE_AND_ATTACK and not draft.before:
            toward = piece("route", "toward") + naming(need.world.fighters[targets[0]])
            raise _Missing("route", (toward, _AWAY))
        armed = [changed(action, weapon=weapon) for weapon in weapons] or [action]
        forms = [self._moved(draft, one) for one in armed]
        chosen = next(filter(need.allows, forms), forms[0])
        foe, end = need.world.fighters[targets[0]], (me.at, *chosen.path)[-1]
        if draft.before.intent == "behind" and foe.at.arc_of(foe.facing, end) is Arc.FRONT:
            raise Unreadable(f"With {action.maneuver} you can't get around {foe.name} this turn.")
        return chosen

    def _with_the_body(self, draft: Draft, action: Action, named: int | None) -> Action:
        if named is not None:
            raise Unreadable(f"A {action.feat} takes no weapon.")
        forms = [action]
        if action.feat in SLAMS and not draft.verb:
            forms.append(changed(action, maneuver=Maneuver.MOVE_AND_ATTACK))
        forms = [self._moved(draft, one) for one in forms if one.option is None or one is action]
        return next(filter(self.need.allows, forms), forms[0])

    def _strike(self, draft: Draft, action: Action) -> Action:
        if draft.take("pick_location") and not draft.has("location"):
            raise _Missing("location", pieces("location", LOCATIONS))
        # A shot from behind cover is a pop-up whether or not that is said.
        if draft.take("pop_up") and not self._is_hidden_from(action.target):
            raise Unreadable(
                "A pop-up starts on your knees, with low cover between you and the foe."
            )
        all_shots = draft.has("shots") or action.option is Option.SUPPRESSION
        return changed(
            action,
            location=self._location(draft, action),
            chinks=draft.take("chinks", False),
            off_hand=draft.take("off_hand", False),
            deceptive=draft.take("deceptive", 0),
            rapid=draft.take("rapid", Effort.FLURRY in action.effort),
            dual=draft.take("dual", False),
            telegraphic=draft.take("telegraphic", False),
            shots=draft.take("shots") or (full_burst(self.need.me) if all_shots else 1),
        )

    def _is_hidden_from(self, target: int | None) -> bool:
        me, world = self.need.me, self.need.world
        if target is None or world.field is None or me.posture in UPRIGHT:
            return False
        return is_behind_cover(world.field, me, world.fighters[target])

    def _location(self, draft: Draft, action: Action) -> Location | None:
        location: Location | None = draft.take("location")
        if location is None or location not in LEFT or not draft.take("other"):
            return location
        assert action.target is not None
        foe, pair = self.need.world.fighters[action.target], (location, LEFT[location])
        hurt = [*(wound.location for wound in foe.wounds), *foe.crippled]
        last = next((part for part in reversed(hurt) if part in pair), location)
        return pair[last is location]

    def _wait(self, draft: Draft, action: Action) -> Action:
        thrust = action.option is Option.STOP_THRUST
        trigger = draft.take("trigger") or (Trigger.APPROACHES if thrust else None)
        if trigger is None:
            triggers = [piece("trigger", one, f"a foe {one}") for one in Trigger]
            raise _Missing("trigger", [*triggers, piece("option", Option.STOP_THRUST)])
        return changed(action, trigger=trigger, target=next(iter(draft.take_targets(1)), None))

    def _ready(self, draft: Draft, action: Action) -> Action:
        me = self.need.me
        chore, weapon = draft.take("chore"), draft.take("weapon")
        if draft.said("location", Location.WEAPON) and draft.take("location"):
            weapon = me.held if me.held is not None else next((x.weapon for x in me.lost), None)
        if chore is None and weapon is not None:
            dropped = any(lost.weapon == weapon for lost in me.lost)
            in_hand = Chore.RECOVER if me.unready or me.loaded() is None else Chore.RELOAD
            chore = in_hand if weapon in me.modes() else Chore.PICK_UP if dropped else Chore.DRAW
        others = enumerate(me.sheet.weapons)
        fetches = [self._weapon(n) for n, w in others if n != me.held and not w.bare]
        if chore is None:
            fetching = [
                verb + name
                for verb in pieces("chore", (Chore.PICK_UP, Chore.DRAW))
                for name in fetches
            ]
            upkeep = [_RECOVER, *pieces("chore", (Chore.RELOAD, Chore.SHIELD, Chore.GRIP))]
            raise _Missing("chore", [*upkeep, *fetching, *self._tasks(Maneuver.READY)])
        if chore in (Chore.DRAW, Chore.PICK_UP) and weapon is None:
            raise _Missing("chore", fetches)
        if chore is Chore.PICK_UP and not draft.before and action.posture is None:
            return self.need.picking_up(weapon)
        if weapon is not None and chore not in (Chore.DRAW, Chore.PICK_UP, Chore.SHIELD):
            weapon_handling.check_held(me, me.sheet.weapons[weapon])
        grip = draft.take("number") if chore is Chore.GRIP else None
        if chore is Chore.GRIP and grip is None and me.weapon:
            # A lone digit would look like a menu number, so the entries spell it out.
            grips = pieces("number", me.grips() or me.weapon.reach)
            raise _Missing("grip", (piece("chore", Chore.GRIP) + reach for reach in grips))
        return changed(action, chore=chore, weapon=weapon, grip=grip)

    def _moved(self, draft: Draft, action: Action) -> Action:
        need = self.need
        usual = action.target
        budget = need.budget(action)
        if draft.before:
            path = self._path(need, draft.before, action, max(1, budget), usual)
            action = changed(action, path=path)
        elif not action.path:
            action = need.closing(action)
        if draft.after:
            there = changed(need.me, at=action.path[-1]) if action.path else need.me
            later = changed(need, world=need.world.with_fighter(there))
            left = max(1, budget - len(action.path))
            action = changed(action, path_after=self._path(later, draft.after, action, left, usual))
        return action

    @staticmethod
    def _path(
        need: TurnNeed, route: Route, action: Action, budget: int, usual: int | None
    ) -> routes.Path:
        world, me = need.world, need.me
        budget = min(route.length or budget, _FAR)
        if route.goal is not None:
            return routes.to_hex(world, me.id, route.goal)
        path: routes.Path = ()
        for direction, length in route.legs:
            alone = len(route.legs) == 1
            leg = routes.straight(path[-1] if path else me.at, direction, min(length or 1, _FAR))
            if length is None and alone:
                leg = _open_run(need, action, routes.straight(me.at, direction, budget))
            path += leg
        if route.legs or route.intent == "stay":
            return path
        if route.intent == "flee":
            if not (path := routes.escape(world, me.id, budget)):
                raise Refused("field.escape:none", who=me.name)
            return path
        if route.intent == "cover":
            if (hidden := routes.cover(world, me.id, budget)) is None:
                raise Refused("field.map:no_cover")
            return hidden
        if route.intent == "away":
            return routes.away(world, me.id, budget, route.foe)
        nearest = next((foe.id for foe in world.foes(me.id)), me.id)
        foe = next(n for n in (route.foe, usual, nearest) if n is not None)
        weapon = me.sheet.weapons[action.weapon] if action.weapon is not None else me.weapon
        reach = max(1, *me.reach(weapon)) if weapon and not weapon.ranged else 1
        if route.intent == "past":
            need.rules.require("move.evade")
            if (through := routes.past(world, me.id, foe, budget)) is None:
                raise Refused("move.evade:room", foe=world.fighters[foe].name)
            return through
        if route.intent == "behind":
            return routes.behind(world, me.id, foe, budget, reach)
        return routes.toward(world, me.id, world.fighters[foe].at, budget, reach)

    def _trimmings(self, order: Order) -> Iterator[Phrase]:
        action, me = order.answer, self.need.me
        if not isinstance(action, Action):
            return
        if action.maneuver is Maneuver.ALL_OUT_DEFENSE and not action.path:
            yield from (_AWAY, _FLEE)
        if action.maneuver is Maneuver.AIM and not action.braced:
            yield piece("braced")
        if not strikes(action):
            return
        unaimed = action.option is Option.SUPPRESSION or action.feat not in (None, Feat.GRAPPLE)
        if action.location is None and self.need.rules.has("location.choice") and not unaimed:
            yield piece("pick_location", text="body part")
        options = (rule for rule in self.need.rules.own_options if not rule.defends)
        yield from (own_option(rule) for rule in options if rule.id not in action.own)
        if action.feat is not None:
            return
        yield from (self._weapon(n) for n in me.usable() if n != action.weapon)
        if len(strokes(self.need.rules, me, action)) > 1 and action.second_target is None:
            foes = self.need.world.foes(me.id)
            yield from (Phrase("and") + naming(foe) for foe in foes if foe.id != action.target)
        offers = {
            piece("shots", None, "burst"): action.shots < full_burst(me),
            piece("chinks"): not action.chinks
            and bool(self.need.world.fighters[action.target or 0].sheet.armor),
            piece("deceptive", 1, "deceptive"): not action.deceptive,
            piece("rapid", text="rapid strike"): not action.rapid,
            piece("effort", Effort.MIGHTY_BLOW): Effort.MIGHTY_BLOW not in action.effort,
            piece("then", text="then step") + _AWAY: not action.path_after
            and me.posture not in LYING,
            BOOST: can_boost(self.need.rules, me) and not order.intents,
            piece("dual", text="both hands"): not action.dual,
            piece("effort", Effort.FLURRY): action.rapid and Effort.FLURRY not in action.effort,
            piece("telegraphic"): not action.telegraphic,
        }
        yield from (entry for entry, open_now in offers.items() if open_now)


def _as_meant_in_a_grapple(me: Fighter, meanings: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
    said = [(one.slot, one.phrase) for one in meanings]
    if me.holds_on and said[:1] == [("route", "flee")]:
        return (*piece("feat", Feat.BREAK_FREE).meanings, *meanings[1:])
    if me.holding is not None and said[:1] == [("maneuver", "throw")]:
        return (*piece("feat", Feat.TAKEDOWN).meanings, *meanings[1:])
    return meanings


def _suiting(me: Fighter, verb: str, weapons: list[int]) -> list[int]:
    """The weapons that a verb could mean, the likeliest first."""
    of = me.sheet.weapons.__getitem__
    if verb in ("stab", "swing"):
        modes = me.modes()
        return sorted(weapons, key=lambda n: (n not in modes, of(n).thrusts != (verb == "stab")))
    if verb not in ("throw", "shoot") or not weapons:
        return weapons
    if not (ranged := [n for n in weapons if of(n).ranged]):
        spare = next((one.name for one in me.sheet.weapons if one.ranged), None)
        advice = f" You could 'draw {spare}'." * bool(spare)
        raise Unreadable(f"You can't {verb} with the {of(weapons[0]).name}.{advice}")
    return ranged


def _open_run(need: TurnNeed, action: Action, line: routes.Path) -> routes.Path:
    """As far along a line as the map lets a fighter go without leaving it or meeting a foe."""
    field, taken = need.world.field, {foe.at for foe in need.world.foes(need.who)}
    assert field is not None
    length = 1
    while length < len(line) and field.terrain(line[length]) and line[length] not in taken:
        length += 1
    plain = Action(action.maneuver, action.option, effort=action.effort)
    while length > 1 and not need.moves(changed(plain, path=line[:length])):
        length -= 1
    return line[:length]
