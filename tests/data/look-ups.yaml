# What players type, model-labelled. A list is every rule that would be a fair first match. Anything
# else is not covered: its page, or none.
multiple parries: [defense.parry.repeat, defense.parry.once, defense.parry.repeat.fencing]
passing out: [injury.consciousness, injury.consciousness.at_once, injury.knockout]
AoA: [maneuver.all_out_attack]
can I parry an arrow: [defense.parry.missile]
called shot: [location.choice]
getting up: [maneuver.change_posture]
who goes first: [turn.order, turn.ties, turn.opening]
same basic speed: [turn.ties]
crit: [roll.critical_success, critical.no_defense, critical.hit]
fumble: [roll.critical_failure, critical.miss]
rolled a 17: [roll.always_fails, roll.critical_failure]
margin of success: [roll.success]
all out defence: [maneuver.all_out_defense, option.increased, option.double_defense]
aoa strong: [option.strong]
charge: [maneuver.move_and_attack, attack.moving]
overwatch: [maneuver.wait]
skip my turn: [maneuver.do_nothing]
drawing a sword: [maneuver.ready]
fient: [maneuver.feint, feint.score, feint.margin, feint.resist, feint.lasts, defense.feint]
how long does a feint last: [feint.lasts]
covering fire: [option.suppression]
brace spear against charge: [option.stop_thrust]
sizing up an opponent: [maneuver.evaluate, attack.evaluate]
lose aim if I dodge?: [focus.defense]
acc: [attack.aim]
mighty blows: [effort.mighty_blow]
out of FP: [fatigue.spent]
how far can I move: [move.basic, maneuver.move]
5 foot step: [move.step]
encumberance: [move.encumbrance, defense.dodge.encumbrance]
talking in combat: [free.action]
running away: [field.escape]
flanking: [defense.side, field.facing, defense.back]
backstab: [defense.back, defense.unaware]
runaround attack: [field.circling]
fighting in the dark: [attack.darkness]
offhand penalty: [attack.off_hand]
attacking while prone: [attack.posture.down, attack.posture.ranged]
range penalties: [attack.range]
rcl: [attack.recoil]
full auto: [attack.burst, attack.recoil, option.suppression]
decpetive attack: [attack.deceptive, attack.deceptive.floor, defense.deceptive]
run and gun: [attack.moving.ranged, attack.moving.run, attack.moving.walk, maneuver.move_and_attack]
difficult terrain: [attack.footing.bad, defense.footing]
gaps in armour: [attack.chinks, attack.chinks.other, damage.chinks]
headshot: [location.skull, location.face, wound.brain]
kick in the nuts: [location.groin, location.kick, injury.shock.groin]
stab him in the heart: [location.vitals, wound.vitals]
missed by one: [location.near_miss]
disarm: [location.weapon.disarm, location.weapon]
pick up weapon: [weapon.dropped]
parry with an axe after attacking: [weapon.unbalanced]
out of ammo: [weapon.reload]
how do I calculate dodge: [defense.dodge]
dodging twice: [defense.dodge.repeat, defense.dodge]
unarmed parry: [defense.parry.unarmed, defense.parry.swung]
shield DB: [defense.shield]
can shields stop bullets: [defense.block.firearm, defense.shield]
retreating: [defense.retreat]
back against the wall: [defense.retreat.room]
hit the deck: [defense.drop, free.drop_prone]
acro dodge: [defense.acrobatic, defense.acrobatic.skill]
take a bullet for someone: [defense.sacrificial]
enhanced parry: [defense.bonus]
can you defend against a crit: [critical.no_defense]
DR: [damage.dr]
armour piercing: [damage.divisor]
1/2D: [damage.half_range]
pi++: [wound.huge_piercing]
slashing damage: [wound.cutting]
imp multiplier: [wound.impaling]
blowthrough: [damage.blow_through, damage.blow_through.vital]
max shock: [injury.shock.cap]
HPT: [injury.shock.high_pain, injury.knockdown.high_pain]
major wounds: [injury.major]
shake off stun: [injury.stun.recovery]
broken leg: [injury.crippled.leg, injury.cripple.limb]
reeling: [injury.low_hp]
death save: [injury.death]
negative HP: [injury.hp, injury.consciousness, injury.consciousness.deep, injury.death]
beheading: [injury.decapitation]
how many WP do I get: [wildcard.pool]
invoking an aspect: [wildcard.aspect, wildcard.boost, wildcard.nudge]
refuse a compel: [wildcard.resist]
extra attack: B53
hard to kill: none
falling: B430-431
dual weapon: B417
grappling: none
knockback: none
slam: B371
shield rush: none
telegraphic attack: none
commited attack: MA99
blunt trauma: none
quick contest: B348
fast draw: none
weapon master: none
size modifier: none
night vision: B71
shooting through cover: B407
shotguns: B409
explosion damage: B414
fireball: M74
break free: B371
choking someone: B370
going berserk: B124
luck: B66
parrying heavy weapons: B376
high ground: B402
hitting the wrong target: B389
unliving: B380
first aid: none
fright check: none
mounted combat: none
reaction roll: none
bleeding: none
skill defaults: none
how far can I jump: none
gun jams: none
initiative: [turn.order]
how long is a turn: [turn.declare]
crit fail: [roll.critical_failure, critical.miss]
failed by 10: [roll.wide_miss, roll.wide_miss.ranged, roll.wide_miss.defense]
3d6 roll under: [roll.success]
AoD: [maneuver.all_out_defense]
all-out determined: [option.determined, option.determined.ranged]
can I dodge after all out attack: [maneuver.all_out_attack]
double defence: [option.double_defense]
hold my action: [maneuver.wait]
stand up from prone: [maneuver.change_posture]
manoeuvres: [turn.declare]
giving up: [maneuver.surrender]
feinting with IQ: [maneuver.ruse, feint.score]
supressive fire: [option.suppression]
aiming for 3 seconds: [attack.aim.longer]
got hit while aiming: [focus.hit]
feverish defence: [effort.feverish]
spend FP in combat: [effort.cost, effort.mighty_blow, effort.feverish]
exhausted: [fatigue.low_fp, fatigue.spent]
sprint bonus: [move.sprint]
crawling speed: [move.posture]
turning around: [field.facing]
same hex: [field.close_combat, attack.close_combat, attack.bulk]
how big is a hex: [field.map]
to hit roll: [attack.skill, attack.sequence]
invisible enemy: [attack.darkness]
left handed attack: [attack.off_hand]
attack someone behind me: [attack.wild_swing]
cap of 9: [attack.moving.cap, attack.wild_swing.cap]
RoF bonus: [attack.burst]
shooting a prone guy: [attack.low_target]
bracing a rifle: [attack.braced]
rapid stike: [attack.rapid_strike]
two attacks in one turn: [attack.rapid_strike, option.double]
slippery floor: [attack.footing.bad, defense.footing]
reach C: [attack.reach, field.close_combat]
go for the throat: [location.neck, wound.neck, wound.neck.cutting]
eye shot: [location.eye]
roll for hit loc: [location.random]
knock the sword out of his hand: [location.weapon.disarm, location.weapon.disarming, location.weapon]
0U: [weapon.unbalanced]
crossbow reload time: [weapon.reload]
active defences: [defense.choice]
second parry penalty: [defense.parry.repeat, defense.parry.repeat.fencing, defense.parry.once]
how many times can I block: [defense.block.once]
parry a thrown knife: [defense.parry.thrown]
rapier retreat bonus: [defense.retreat.fencing]
step back while dodging: [defense.retreat.dodge, defense.retreat]
dodging autofire: [defense.dodge.burst]
sucker punch: [defense.unaware]
combat relfexes: [defense.combat_reflexes]
can I dodge while stunned: [defense.stunned, injury.stun]
crit failed my dodge: [critical.defense_failed]
how does armour work: [damage.dr, damage.stopped]
min damage: [damage.minimum]
bludgeoning: [wound.crushing]
fire dmg: [wound.burning]
vitals x3: [wound.vitals]
pain penalty: [injury.shock, attack.shock]
knockdown and stunning: [injury.knockdown, injury.stun.fall, injury.stun]
KO: [injury.knockout, injury.consciousness, injury.consciousness.at_once]
what happens at 0 hp: [injury.consciousness, injury.consciousness.at_once]
crippled limbs: [injury.cripple.limb, injury.crippled.arm, injury.crippled.leg, damage.limb_crippled]
when do I die: [injury.death, injury.certain_death]
mortally wounded: [injury.dying]
less than a third HP: [injury.low_hp]
do wildcard points carry over: [wildcard.refresh, wildcard.surplus]
buy a crit: [wildcard.critical]
nudging a roll: [wildcard.nudge, wildcard.nudge.bonus]
defensive attack: none
hard to subdue: B59
fall damage: none
dual wielding: none
flurry of blows: none
takedown: B370
pinning: B370
shove him: B372
flying tackle: B372
trampled: B404
pop up attack: B390
heroic archer: MA45
trained by a master: B93
peripheral vision: B74
grenade scatter: none
shrapnel: B414
missile spells: none
no vitals: B61
large area injury: B400
min ST for weapon: B270
vulnerable to silver: B161
homogenous: B380
healing: none
rapid healing: none
magic resistance: none
drowning: none
danger sense: none
character points: none
stealth roll: none
car chase: none
same speed tiebreak: [turn.ties]
how long is a round: [turn.declare]
nat 18: [roll.critical_failure, roll.always_fails, critical.miss]
what counts as a crit: [roll.critical_success, critical.no_defense, critical.hit, roll.critical_failure]
fumbled my attack: [critical.miss, roll.critical_failure, critical.commonest, critical.effect]
can he dodge a crit?: [critical.no_defense]
margin of sucess: [roll.success]
wait manoeuvre: [maneuver.wait]
run up and hit him: [maneuver.move_and_attack, attack.moving, attack.moving.cap, move.all_out]
why is my skill capped at 9: [attack.moving.cap, attack.wild_swing.cap]
getting up from prone: [maneuver.change_posture]
sizing him up: [maneuver.evaluate, attack.evaluate]
set spear vs charge: [option.stop_thrust]
suppressive fire: [option.suppression, option.suppression.cap]
is talking free: [free.action]
drawing my sword: [maneuver.ready]
pick my weapon back up: [weapon.dropped]
how long to reload xbow: [weapon.reload]
carrying too much: [move.encumbrance, defense.dodge.encumbrance]
burn FP for more dmg: [effort.mighty_blow, effort.cost]
feverish def: [effort.feverish]
out of fatigue: [fatigue.spent]
range mods: [attack.range]
acc bonus: [attack.aim, attack.aim.longer, maneuver.aim]
do i lose my aim if i dodge: [focus.defense]
swing twice in one turn: [attack.rapid_strike, option.double]
called shots: [location.choice]
kick him in the nuts: [location.groin, location.kick, injury.shock.groin]
stab through the heart: [location.vitals, wound.vitals]
can my axe parry after attacking: [weapon.unbalanced]
flanked: [defense.side, field.facing, field.circling]
how do i work out dodge: [defense.dodge]
can i parry arrows: [defense.parry.missile]
barehanded parry vs sword: [defense.parry.unarmed, defense.parry.swung]
back off for +3: [defense.retreat.dodge, defense.retreat, defense.retreat.fencing]
take the hit for an ally: [defense.sacrificial]
defences while knelt: [defense.posture.low]
overpenetration: [damage.blow_through, damage.blow_through.vital]
does shock stack: [injury.shock.cap, injury.shock, injury.shock.timing]
snap out of stun: [injury.stun.recovery]
broke his arm: [injury.cripple.limb, injury.crippled.arm]
when do WP come back: [wildcard.refresh]
shield bash: none
slam damage: none
fall dmg: none
committed attack: none
extra attack advantage: none
bleeding out: none
how fast do i heal hp: none
shooting from behind cover: none
casting a missile spell: none
arm lock: none
choke hold: none
my gun jammed: none
high ground bonus: none
spending character points: none
same speed tiebreaker: [turn.ties]
rolled an 18: [roll.critical_failure, roll.always_fails, critical.miss]
fumble chart: [critical.miss]
list of manoeuvres: [turn.declare]
running round behind him: [field.circling]
turning on the spot: [field.facing]
does heavy gear slow me down: [move.encumbrance]
standing up from prone: [maneuver.change_posture]
aoa strong dmg: [option.strong]
fienting: [maneuver.feint, feint.score, feint.margin, feint.resist]
spend fp for more damage: [effort.mighty_blow]
full auto how many hits: [attack.recoil, attack.burst]
can i attack twice: [attack.rapid_strike, option.double]
getting flanked: [defense.side]
second parry same turn: [defense.parry.repeat, defense.parry.once, defense.parry.repeat.fencing]
can you parry arrows?: [defense.parry.missile]
barehanded parries: [defense.parry.unarmed, defense.parry.swung]
shield db: [defense.shield]
backing away while defending: [defense.retreat, defense.retreat.dodge, defense.retreat.parry, defense.retreat.block]
can i dodge a crit: [critical.no_defense]
armour piercing (2): [damage.divisor]
KO'd: [injury.knockout, injury.consciousness, injury.consciousness.at_once]
broke his leg: [injury.crippled.leg, injury.cripple.limb]
death saves: [injury.death]
when do i get wp back: [wildcard.refresh]
slam attack: none
dual weapon attack: none
healing hp overnight: none
reaction rolls: none
gun jammed: none
basic lift: none
parrying heavy weapons breakage: none
