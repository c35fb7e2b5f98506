id: heavy-blows
track: reference
order: 820
title: Knockback, bruises and lost limbs
scenario: lesson-heavy-blows
needs: [knockback.distance, damage.blunt_trauma, injury.dismember, injury.cripple.limb]
assumes: [injury.cripple.limb]
teaches: [knockback.*, damage.blunt_trauma*, injury.dismember]
coach: false
targets: false
map: false
if_over: recap
steps:
  the maul:
    say:
      - A crushing blow can knock you back, and so can a cut that your armor stops. For the yards, divide the basic damage, before DR, by (your ST - {knockback.distance}), and round down.
      - You wear plate, and Grumm the ogre swings a maul.
    beat: the maul
    turn: Grumm
    predict:
      before: injury
      ask: "That was {last: basic} basic damage, and you have ST {Maren: ST}. Are you knocked back?"
      whether: saw knockback.distance
      again: how far
    ask:
      defense:
        offer: dodge
        intended: dodge
        hint: Only getting out of the way will keep you where you are.
    next: staying up

  staying up:
    say: "After knockback you roll DX or fall, or use Acrobatics or Judo if better. Each yard after the first is {knockback.far}, and the trait Perfect Balance gives {+knockback.balance}. A wall in the way hurts like a fall ({cite: knockback.wall})."
    practice: [how far, staying up]
    next: bruises

  bruises:
    say: Flexible armor, such as mail, bends. When it stops a whole blow, you still lose 1 HP for each full {damage.blunt_trauma} points of crushing, or {damage.blunt_trauma.sharp} of an edge or a point. That is blunt trauma. If anything gets through, there is none.
    practice: bruise
    next: limbs

  limbs:
    say:
      - if: reads injury.cripple.limb hp
        text: A wound of over half your full HP cripples an arm or leg.
      - if: reads injury.cripple.limb ht
        text: A wound of over half your HT cripples an arm or leg.
      - Take the smallest wound that would, and multiply by {injury.dismember}. A wound that big destroys the limb for good, though it costs no more HP.
    practice: lost limb
    next: recap

  recap:
    say: "For your game: armor doesn't stop knockback, so keep your back away from the cliff."
    next: end

questions:
  how far:
    with: {ST: 9-12}
    cases:
      - with: {damage: 10-13}
      - with: {damage: 20-23}
    ruling:
      basic_damage: $damage cr
      defender: {ST: $ST, DR: 9, HP: 30}
    ask: You have ST $ST and DR 9. A club does $damage basic damage. How many yards are you knocked back?
    answer: noted knockback.distance yards
    teach: Ignore DR. Divide the damage by your ST less {knockback.distance}, and round down.
  staying up:
    with: {DX: 10-14}
    cases:
      - with: {damage: 8, far: a yard, traits: ~, and: ""}
      - with: {damage: 24, far: three yards, traits: ~, and: ""}
      - with: {damage: 16, far: two yards, traits: [perfect balance], and: " and Perfect Balance"}
    ruling:
      basic_damage: $damage cr
      defender: {ST: 10, DX: $DX, DR: 30, traits: $traits}
    ask: You have DX $DX$and, and are knocked back $far. What do you need to stay up?
    answer: balance target
    teach: Start from DX. Each yard after the first is {knockback.far}, and Perfect Balance is {+knockback.balance}.
  bruise:
    with: {damage: [6, 9, 11, 12]}
    cases:
      - with: {type: cr, blow: A club}
      - with: {type: cut, blow: An axe}
    ruling:
      basic_damage: $damage $type
      defender: {ST: 16, armor: [{DR: 12, flexible: true}]}
    ask: $blow does $damage to your flexible vest, which has DR 12. How many HP do you lose?
    answer: injury
    teach: The vest stops it all. Divide by {damage.blunt_trauma} for crushing, or by {damage.blunt_trauma.sharp} for a cut, and round down.
  lost limb:
    with: {HP: 10-13}
    cases:
      - with: {wound: 8-11}
      - with: {wound: 14-16}
    ruling:
      basic_damage: $wound cr
      defender: {ST: 20, HP: $HP, HT: $HP}
      attack: {location: arm}
      dice: {stun: 5}
    ask: You have $HP HP and HT $HP. Your arm takes a wound of $wound. Is it lost for good?
    whether: saw injury.dismember
    teach: Halve $HP, round down and add 1, for the smallest wound that cripples. Then multiply by {injury.dismember}.
