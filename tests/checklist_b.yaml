P100: {rules: [location.choice], test: locations.the_torso_is_the_default_and_costs_nothing}
P101: {rules: [location.vitals], test: locations.vitals_and_eye_take_only_points_and_tight_beams}
P102: {rules: [wound.vitals, wound.vitals.beam], test: damage.the_vitals_multiply_points_by_four_or_three_and_beams_by_two}
P103: {rules: [location.skull, damage.dr.skull], test: damage.the_skull_has_dr_two_and_multiplies_by_four}
P104: {rules: [wound.brain], test: damage.the_skull_has_dr_two_and_multiplies_by_four}
P105: {rules: [injury.knockdown.brain], test: wounds.the_location_lowers_the_stun_roll}
P106: {rules: [critical.head_blow], test: criticals.skull_eye_and_face_use_the_head_blow_table}
P107: {rules: [location.eye], test: locations.vitals_and_eye_take_only_points_and_tight_beams}
P108: {rules: [location.eye, wound.brain], test: damage.the_eye_is_the_skull_without_its_dr}
P109: {rules: [injury.cripple.eye], test: wounds.an_eye_is_crippled_by_over_a_tenth}
P110: {rules: [location.face, damage.dr], test: damage.an_open_helmet_leaves_the_face_bare}
P111: {rules: [injury.knockdown.face], test: wounds.the_location_lowers_the_stun_roll}
P112: {rules: [critical.head_blow], test: criticals.skull_eye_and_face_use_the_head_blow_table}
P113: {rules: [location.neck, wound.neck, wound.neck.cutting], test: damage.the_neck_raises_crushing_corrosion_and_cutting}
P114: {rules: [injury.decapitation], test: thresholds.death_by_a_cut_to_the_neck_or_head_is_decapitation}
P115: {rules: [location.groin, location.kick], test: locations.a_kick_at_the_groin_is_only_minus_two}
P116: {rules: [injury.shock.groin], test: wounds.the_groin_doubles_shock_after_the_limit}
P117: {rules: [injury.knockdown.groin], test: wounds.the_location_lowers_the_stun_roll}
P118: {rules: [location.leg, location.kick], test: locations.a_kick_at_an_upright_foe_goes_for_the_leg}
P119: {rules: [location.arm, wound.limb], test: damage.limbs_hands_and_feet_take_big_points_at_one}
P120: {rules: [injury.cripple.limb], test: wounds.a_limb_is_crippled_by_over_half_and_a_hand_or_foot_by_over_a_third}
P121: {rules: [damage.limb_crippled], test: wounds.a_crippled_limb_takes_no_more_under_the_primer}
P122: {rules: [location.hand, location.foot], test: locations.each_location_has_its_penalty}
P123: {rules: [injury.cripple.extremity], test: wounds.a_limb_is_crippled_by_over_half_and_a_hand_or_foot_by_over_a_third}
P124: {rules: [location.shield_hand], test: locations.each_location_has_its_penalty}
P125: {rules: [location.weapon], test: locations.a_weapon_is_easier_to_hit_the_longer_it_is}
P126: {rules: [attack.chinks, attack.chinks.other, damage.chinks], test: locations.chinks_replace_the_location_penalty_and_halve_dr}
P127: {rules: [damage.chinks, damage.divisor], test: damage.chinks_and_a_divisor_both_divide_dr}
P128: {rules: [attack.skill, attack.sequence], test: attack_modifiers.modifiers_are_listed_in_the_primers_order}
P129: {rules: [attack.footing.bad], test: attack_modifiers.footing_has_three_grades}
P130: {rules: [attack.footing.wading], test: attack_modifiers.footing_has_three_grades}
P131: {rules: [attack.footing.deep], test: attack_modifiers.footing_has_three_grades}
P132: {rules: [attack.footing.aimed], test: attack_modifiers.aiming_cancels_footing_only_under_the_primer}
P133: {rules: [attack.darkness], test: attack_modifiers.darkness_and_an_unseen_foe_add_up_to_minus_ten}
P134: {rules: [attack.off_hand], test: attack_modifiers.off_hand_is_minus_four_unless_ambidextrous}
P135: {rules: [attack.unfamiliar], test: attack_modifiers.an_unfamiliar_weapon_is_minus_two}
P136: {rules: [attack.wild_swing, attack.wild_swing.cap], test: attack_modifiers.a_wild_swing_is_minus_five_and_at_most_nine}
P137: {rules: [attack.close_combat], test: attack_modifiers.a_hand_weapon_in_close_combat_is_minus_two_under_the_primer}
P138: {rules: [attack.posture.low], test: attack_modifiers.a_low_posture_lowers_a_melee_attack}
P139: {rules: [attack.posture.down, attack.posture.ranged], test: attack_modifiers.posture_lowers_a_shot_under_the_primer_but_not_prone_with_gun_or_crossbow}
P140: {rules: [attack.shock], test: attack_modifiers.shock_lowers_the_next_turns_attack_and_no_later_one}
P141: {rules: [attack.range, attack.speed, attack.moving.walk], test: attack_modifiers.a_shot_adds_range_target_speed_and_own_movement}
P142: {rules: [attack.aim, attack.evaluate], test: attack_modifiers.aim_and_evaluate_add_to_the_roll}
P143: {rules: [location.arm, location.vitals, location.skull], test: locations.each_location_has_its_penalty}
P144: {rules: [defense.stunned], test: defenses.a_stunned_fighter_defends_at_minus_four}
P145: {rules: [defense.combat_reflexes], test: defenses.combat_reflexes_is_plus_one}
P146: {rules: [defense.combat_paralysis], test: defenses.combat_paralysis_is_minus_one_under_the_primer}
P147: {rules: [defense.declared], test: several_foes.against_several_foes_the_defense_is_named_before_the_attack_roll}
P148: {rules: [defense.declared, defense.parry.once], test: several_foes.a_named_parry_or_block_is_spent_on_a_miss}
P149: {rules: [defense.parry.once, defense.block.once], test: several_foes.one_parry_and_one_block_a_turn_and_neither_hurts_a_dodge}
P150: {rules: [defense.dodge.repeat], test: several_foes.each_further_dodge_is_minus_one_under_the_primer_until_the_next_turn}
P151: {rules: [defense.parry, defense.reach], test: defenses.parry_and_block_are_the_whole_skill_under_the_primer_and_half_elsewhere}
P152: {rules: [defense.reach, defense.reach.short, defense.reach.long], test: defenses.every_defense_takes_the_attackers_current_reach_less_five}
P153: {rules: [defense.parry], test: defenses.a_parry_is_not_answered_and_harms_no_weapon}
P154: {rules: [defense.parry], test: defenses.a_parry_is_not_answered_and_harms_no_weapon}
P155: {rules: [defense.parry, defense.parry.unarmed], test: defenses.all_parries_work_alike_under_the_primer}
P156: {rules: [weapon.unbalanced], test: defenses.an_unbalanced_weapon_cannot_parry_in_the_turn_that_it_attacks}
P157: {rules: [defense.block], test: defenses.a_block_needs_a_shield_or_cloak}
P158: {rules: [defense.retreat, defense.retreat.block], test: defense_options.a_retreat_is_three_to_dodge_and_one_to_block_or_parry_and_gives_a_yard}
P159: {rules: [defense.block.firearm], test: defenses.arrows_can_be_blocked_but_not_bullets_or_beams}
P160: {rules: [defense.block, defense.reach], test: defenses.every_defense_takes_the_attackers_current_reach_less_five}
P161: {rules: [defense.shield], test: defenses.a_shields_bonus_helps_block_under_the_primer_and_everything_in_the_book}
P162: {rules: [defense.dodge, defense.unaware], test: defenses.only_an_attack_that_is_known_of_can_be_dodged}
P163: {rules: [defense.dodge.repeat], test: several_foes.each_further_dodge_is_minus_one_under_the_primer_until_the_next_turn}
P164: {rules: [defense.dodge, defense.reach], test: defenses.dodge_is_twice_basic_speed_rounded_down_under_the_primer}
P165: {rules: [defense.retreat, defense.retreat.dodge], test: defense_options.a_retreat_is_once_a_turn_and_lasts_against_that_foe_only_in_the_book}
P166: {rules: [defense.drop], test: defense_options.a_drop_is_three_against_a_shot_and_moves_a_yard_under_the_primer}
P167: {rules: [defense.sacrificial], test: defense_options.a_sacrificial_dodge_takes_the_blow_meant_for_a_friend}
P168: {rules: [defense.acrobatic, defense.acrobatic.failed, defense.acrobatic.skill], test: defense_options.an_acrobatic_dodge_gains_on_a_success_and_loses_two_on_a_failure}
P169: {rules: [defense.dodge.step], test: defense_options.a_dodge_bars_a_step_toward_that_foe_for_the_rest_of_the_turn}
P170: {rules: [damage.dr, damage.ep], test: damage.ep_makes_the_first_points_past_dr_crushing}
P171: {rules: [damage.dr, damage.ep], test: damage.soft_armor_blunts_a_point_and_hard_armor_stops_force}
P172: {rules: [damage.dr, damage.ep], test: damage.soft_armor_blunts_a_point_and_hard_armor_stops_force}
P173: {rules: [damage.dr, damage.ep], test: damage.layers_add_their_dr_and_their_ep}
P174: {rules: [damage.dr], test: damage.armor_protects_only_what_it_covers}
P175: {rules: [damage.dr, damage.stopped], test: damage.dr_comes_off_before_the_multiplier}
P176: {rules: [damage.ep], test: damage.ep_makes_the_first_points_past_dr_crushing}
P177: {rules: [damage.ep, wound.impaling, wound.cutting], test: damage.ep_makes_the_first_points_past_dr_crushing}
P178: {rules: [damage.blow_through, damage.blow_through.vital], test: damage.a_point_blows_through_the_body_at_ht_and_the_vitals_at_three_times_ht}
P179: {rules: [injury.major], test: wounds.the_stun_check_comes_before_additional_damage_and_toughness}
P180: {rules: [injury.knockout], test: wounds.failing_the_stun_roll_by_five_or_critically_is_a_knockout}
P181: {rules: [damage.additional], test: damage.additional_damage_needs_a_wound_and_is_not_multiplied}
P182: {rules: [damage.toughness, injury.hp], test: damage.toughness_comes_off_last}
P183: {rules: [injury.hp], test: wounds.each_wound_is_noted_with_its_place_type_and_size}
P184: {rules: [injury.consciousness.at_once, injury.consciousness], test: thresholds.under_the_primer_any_injury_at_zero_or_less_calls_for_ht_at_once}
P185: {rules: [injury.death], test: thresholds.under_the_primer_every_injury_at_minus_ht_or_less_calls_for_a_death_roll}
P186: {rules: [injury.shock, injury.shock.cap, injury.shock.timing], test: wounds.shock_equals_the_injury_up_to_four}
P187: {rules: [attack.shock], test: wounds.shock_lowers_dx_and_iq_but_not_st_or_ht}
P188: {rules: [defense.shock], test: wounds.shock_lowers_defenses_only_under_the_primer_and_for_one_whole_turn}
P189: {rules: [injury.major], test: wounds.a_wound_over_half_of_full_hp_calls_for_ht_against_stun}
P190: {rules: [injury.knockdown, injury.stun], test: wounds.a_wound_over_half_of_full_hp_calls_for_ht_against_stun}
P191: {rules: [injury.stun, defense.stunned], test: wounds.under_the_primer_stun_costs_a_turn_and_then_takes_an_initiative_roll}
P192: {rules: [injury.stun.recovery], test: wounds.under_the_primer_stun_costs_a_turn_and_then_takes_an_initiative_roll}
P193: {rules: [injury.knockout], test: wounds.failing_the_stun_roll_by_five_or_critically_is_a_knockout}
P194: {rules: [injury.knockout], test: wounds.a_knockout_lasts_a_minute_a_point}
P195: {rules: [injury.low_hp], test: thresholds.below_a_third_of_hp_move_is_halved_rounding_up}
P196: {rules: [injury.low_hp], test: defenses.below_a_third_of_hp_dodge_is_halved_and_nothing_else}
P197: {rules: [injury.consciousness, injury.death], test: thresholds.under_the_primer_every_injury_at_minus_ht_or_less_calls_for_a_death_roll}
P198: {rules: [injury.certain_death], test: thresholds.death_is_certain_below_five_times_ht_or_at_five_times_hp}
P199: {rules: [injury.destroyed], test: thresholds.below_ten_times_ht_the_body_is_destroyed}
