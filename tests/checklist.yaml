# Each rule of the Sheet (S1-S49) and the Primer (P1-P199), numbered in the order that they are
# stated: the ids that carry it and the test under tests/rules that plays it, as FILE.FUNCTION
# without the test_ prefixes. test_rule_coverage.py checks this table.
S1: {rules: [maneuver.evaluate, maneuver.feint, maneuver.ruse], test: sheet.the_maneuvers_are_the_books}
S2: {rules: [maneuver.change_posture, attack.posture.low, defense.posture.down], test: sheet.the_postures_are_the_books}
S3: {rules: [turn.opening], test: turns.the_declarer_opens_and_those_who_held_back_follow_by_speed}
S4: {rules: [turn.opening], test: turns.cutting_in_is_only_a_free_action_a_ready_or_all_out_defense}
S5: {rules: [turn.opening, option.increased], test: turns.cutting_in_comes_before_the_opening_action}
S6: {rules: [turn.opening, turn.order], test: turns.whoever_cut_in_is_skipped_for_that_round_only}
S7: {rules: [turn.declare], test: turns.a_turn_is_one_maneuver_and_dice_wait_for_it}
S8: {rules: [turn.order], test: turns.the_declarer_opens_and_those_who_held_back_follow_by_speed}
S9: {rules: [attack.skill], test: sheet.a_miss_needs_no_defense_and_a_failed_defense_is_a_hit}
S10: {rules: [attack.sequence], test: sheet.a_miss_needs_no_defense_and_a_failed_defense_is_a_hit}
S11: {rules: [attack.sequence], test: sheet.a_miss_needs_no_defense_and_a_failed_defense_is_a_hit}
S12: {rules: [defense.dodge], test: sheet.dodge_is_move_plus_three}
S13: {rules: [defense.dodge], test: sheet.dodges_repeat_at_no_penalty}
S14: {rules: [defense.block], test: sheet.block_is_half_shield_skill_plus_three}
S15: {rules: [defense.block.once], test: sheet.one_parry_and_one_block_each_round}
S16: {rules: [defense.parry, defense.parry.unarmed], test: sheet.parry_is_half_skill_or_dx_plus_three}
S17: {rules: [defense.parry.once], test: sheet.one_parry_and_one_block_each_round}
S18: {rules: [damage.dice, damage.add], test: sheet.what_passes_dr_comes_off_hp_with_no_multiplier}
S19: {rules: [damage.dr], test: sheet.what_passes_dr_comes_off_hp_with_no_multiplier}
S20: {rules: [injury.hp], test: sheet.what_passes_dr_comes_off_hp_with_no_multiplier}
S21: {rules: [injury.consciousness], test: sheet.at_zero_hp_each_turn_takes_a_roll_to_stay_conscious}
S22: {rules: [injury.death], test: sheet.each_multiple_of_hp_below_zero_takes_one_roll_to_live}
S23: {rules: [injury.death], test: sheet.each_multiple_of_hp_below_zero_takes_one_roll_to_live}
S24: {rules: [injury.death], test: sheet.each_multiple_of_hp_below_zero_takes_one_roll_to_live}
S25: {rules: [injury.death], test: sheet.each_multiple_of_hp_below_zero_takes_one_roll_to_live}
S26: {rules: [injury.certain_death], test: sheet.five_times_hp_below_zero_is_death_with_no_roll}
S27: {rules: [wildcard.pool], test: story.a_wildcard_skill_gives_two_plus_half_its_level}
S28: {rules: [wildcard.pool], test: story.fractions_are_dropped_only_from_the_total}
S29: {rules: [wildcard.oversight], test: story.story_spends_cost_their_points_and_no_turn}
S30: {rules: [wildcard.hint], test: story.story_spends_cost_their_points_and_no_turn}
S31: {rules: [wildcard.detail], test: story.story_spends_cost_their_points_and_no_turn}
S32: {rules: [wildcard.unlikely_detail], test: story.story_spends_cost_their_points_and_no_turn}
S33: {rules: [wildcard.boost, wildcard.boost.bonus], test: wildcards.a_boost_adds_two_before_the_roll}
S34: {rules: [wildcard.nudge, wildcard.nudge.bonus], test: wildcards.a_nudge_adds_one_after_the_roll}
S35: {rules: [wildcard.nudge], test: wildcards.a_nudge_cannot_touch_a_critical_failure_even_once_saved}
S36: {rules: [wildcard.nudge], test: wildcards.a_nudge_never_leads_to_a_critical_success}
S37: {rules: [wildcard.save], test: wildcards.a_save_makes_a_critical_failure_plain_for_two}
S38: {rules: [wildcard.critical], test: wildcards.a_success_becomes_critical_for_three}
S39: {rules: [wildcard.effect], test: wildcards.a_bonus_effect_costs_one_with_training_or_an_aspect_and_else_two}
S40: {rules: [wildcard.effect.untrained], test: wildcards.a_bonus_effect_costs_one_with_training_or_an_aspect_and_else_two}
S41: {rules: [wildcard.compel, wildcard.resist], test: story.resisting_a_compel_costs_what_was_offered}
S42: {rules: [wildcard.help], test: wildcards.points_can_help_a_friends_roll}
S43: {rules: [wildcard.hinder], test: wildcards.each_spend_works_in_reverse_on_an_npc}
S44: {rules: [wildcard.hinder], test: wildcards.hindering_another_player_takes_a_part_in_the_action}
S45: {rules: [wildcard.help], test: wildcards.any_spend_on_anothers_roll_needs_an_aspect}
S46: {rules: [wildcard.pool], test: story.a_session_starts_with_a_full_pool_that_only_the_gm_refills}
S47: {rules: [wildcard.refresh], test: story.a_session_starts_with_a_full_pool_that_only_the_gm_refills}
S48: {rules: [wildcard.refresh], test: story.a_refresh_in_play_takes_nothing_away}
S49: {rules: [wildcard.approval], test: wildcards.the_gm_may_refuse_a_spend_or_an_aspect_at_no_cost}
P1: {description: "It says only that the Primer differs from the book; each difference has its own line."}
P2: {rules: [attack.sequence], test: maneuvers.an_attack_is_met_by_a_dodge_a_parry_or_a_block}
P3: {rules: [defense.dodge.repeat], test: maneuvers.repeated_dodges_get_worse}
P4: {rules: [attack.shock, injury.low_hp], test: maneuvers.a_wound_tells_next_turn_and_a_bad_one_for_good}
P5: {description: "It names the unit of time, and nothing is worked out from it."}
P6: {rules: [turn.order], test: turns.the_faster_acts_first_by_a_fraction}
P7: {rules: [turn.ties], test: turns.a_tie_goes_to_the_higher_dx}
P8: {rules: [turn.ties], test: turns.a_tie_in_dx_too_is_settled_by_a_die_for_the_whole_fight}
P9: {rules: [turn.declare], test: turns.a_turn_is_one_maneuver_and_dice_wait_for_it}
P10: {rules: [maneuver.all_out_attack], test: turns.a_maneuver_binds_until_the_fighters_own_next_turn}
P11: {rules: [turn.bystanders], test: turns.bystanders_learn_of_a_death_at_the_killers_next_turn}
P12: {rules: [turn.declare], test: turns.a_declared_attack_is_lost_if_its_target_gets_away}
P13: {rules: [turn.declare], test: turns.a_turn_is_one_maneuver_and_dice_wait_for_it}
P14: {rules: [maneuver.move_and_attack], test: maneuvers.move_and_attack_allows_no_parry_and_no_retreat}
P15: {rules: [move.step], test: movement.a_step_is_one_yard_before_or_after_the_action}
P16: {rules: [defense.dodge, defense.parry, defense.block], test: maneuvers.an_attack_is_met_by_a_dodge_a_parry_or_a_block}
P17: {rules: [maneuver.move_and_attack], test: maneuvers.move_and_attack_allows_no_parry_and_no_retreat}
P18: {rules: [maneuver.do_nothing], test: maneuvers.most_maneuvers_leave_every_defense_open}
P19: {rules: [injury.stun, defense.stunned], test: maneuvers.a_stunned_fighter_does_nothing_and_defends_at_minus_four}
P20: {rules: [maneuver.move, move.basic], test: movement.move_covers_the_move_score}
P21: {rules: [move.sprint], test: movement.a_second_straight_move_adds_a_fifth}
P22: {rules: [maneuver.change_posture], test: movement.change_posture_goes_between_any_two_but_lying_and_standing}
P23: {rules: [maneuver.change_posture], test: movement.change_posture_goes_between_any_two_but_lying_and_standing}
P24: {rules: [maneuver.change_posture], test: movement.getting_up_from_the_ground_takes_two_turns}
P25: {rules: [attack.low_target, defense.posture.low], test: movement.a_low_posture_is_harder_to_shoot_and_to_defend_from}
P26: {rules: [free.action], test: movement.crouching_is_free_at_any_time_and_rising_only_on_ones_turn}
P27: {rules: [free.action], test: movement.crouching_is_free_at_any_time_and_rising_only_on_ones_turn}
P28: {rules: [free.drop_prone], test: movement.dropping_prone_is_free_in_the_primer_and_hard_ground_hurts}
P29: {rules: [move.kneel], test: movement.kneeling_or_rising_can_replace_the_step}
P30: {rules: [maneuver.aim, move.step], test: missiles.a_step_costs_a_shot_nothing}
P31: {rules: [attack.aim], test: missiles.aim_adds_accuracy_and_up_to_two_more}
P32: {rules: [attack.aim.longer], test: missiles.aim_adds_accuracy_and_up_to_two_more}
P33: {rules: [maneuver.aim], test: missiles.aim_lapses_unless_used_on_the_next_turn_and_serves_one_shot}
P34: {rules: [focus.defense], test: waiting.in_the_primer_any_defense_ends_what_is_kept_up}
P35: {rules: [attack.braced], test: missiles.a_braced_crossbow_or_gun_gains_one}
P36: {rules: [maneuver.evaluate, attack.evaluate], test: maneuvers.evaluate_adds_one_a_turn_up_to_three}
P37: {rules: [attack.evaluate], test: maneuvers.evaluate_adds_one_a_turn_up_to_three}
P38: {rules: [maneuver.evaluate], test: maneuvers.evaluate_lapses_after_any_other_turn}
P39: {rules: [maneuver.attack, attack.reach], test: weapons.a_weapon_strikes_only_at_its_listed_reach}
P40: {rules: [maneuver.feint, feint.score], test: maneuvers.a_feint_lowers_the_defense_by_its_margin_doubled_in_the_primer}
P41: {rules: [maneuver.ruse, feint.score], test: maneuvers.a_ruse_rolls_iq_and_a_beat_st_against_skill_or_the_same}
P42: {rules: [maneuver.beat, feint.score], test: maneuvers.a_ruse_rolls_iq_and_a_beat_st_against_skill_or_the_same}
P43: {rules: [feint.resist], test: maneuvers.a_ruse_rolls_iq_and_a_beat_st_against_skill_or_the_same}
P44: {rules: [feint.margin, defense.feint], test: maneuvers.a_feint_lowers_the_defense_by_its_margin_doubled_in_the_primer}
P45: {rules: [feint.lasts], test: maneuvers.a_feint_lapses_unless_the_next_turn_attacks}
P46: {rules: [maneuver.all_out_attack, move.all_out], test: movement.all_out_attack_allows_half_move}
P47: {rules: [option.determined], test: maneuvers.all_out_attack_determined_adds_four_and_leaves_no_defense}
P48: {rules: [option.double], test: maneuvers.all_out_attack_double_strikes_twice_even_after_a_retreat}
P49: {rules: [option.feint], test: maneuvers.all_out_attack_feint_serves_the_blow_of_the_same_turn_only}
P50: {rules: [option.long], test: maneuvers.all_out_attack_long_adds_a_yard_in_the_primer}
P51: {rules: [option.strong], test: maneuvers.all_out_attack_strong_adds_two_or_one_a_die}
P52: {rules: [option.beat], test: maneuvers.an_all_out_beat_adds_two_to_st}
P53: {rules: [option.determined.ranged], test: missiles.a_determined_shot_gains_one}
P54: {rules: [option.suppression], test: missiles.suppression_attacks_whoever_enters_the_zone_until_the_gunners_next_turn}
P55: {rules: [maneuver.move_and_attack], test: maneuvers.move_and_attack_is_at_minus_four_and_at_most_nine}
P56: {rules: [attack.moving, attack.moving.cap], test: maneuvers.move_and_attack_is_at_minus_four_and_at_most_nine}
P57: {rules: [attack.moving.walk, attack.moving.run], test: missiles.the_primers_shot_on_the_move_goes_by_pace_and_weapon}
P58: {rules: [attack.moving.crossbow], test: missiles.the_primers_shot_on_the_move_goes_by_pace_and_weapon}
P59: {rules: [attack.moving.bow], test: missiles.the_primers_shot_on_the_move_goes_by_pace_and_weapon}
P60: {rules: [attack.aim.moving], test: missiles.on_the_move_the_primers_aim_gives_one_at_most_and_none_to_a_bow}
P61: {rules: [attack.aim.moving], test: missiles.on_the_move_the_primers_aim_gives_one_at_most_and_none_to_a_bow}
P62: {rules: [maneuver.move_and_attack], test: maneuvers.move_and_attack_allows_no_parry_and_no_retreat}
P63: {rules: [maneuver.move_and_attack], test: maneuvers.move_and_attack_allows_no_parry_and_no_retreat}
P64: {rules: [maneuver.all_out_defense], test: maneuvers.increased_defense_adds_two_to_the_one_named_for_a_turn}
P65: {rules: [option.increased], test: maneuvers.increased_defense_adds_two_to_the_one_named_for_a_turn}
P66: {rules: [option.double_defense], test: maneuvers.double_defense_backs_up_each_defense_with_another}
P67: {rules: [defense.block.once, defense.dodge.repeat], test: maneuvers.double_defense_backs_up_each_defense_with_another}
P68: {rules: [maneuver.concentrate, focus.defense], test: waiting.in_the_primer_any_defense_ends_what_is_kept_up}
P69: {rules: [maneuver.concentrate], test: waiting.a_task_takes_its_turns_in_a_row}
P70: {rules: [maneuver.ready], test: weapons.drawing_a_weapon_takes_a_ready}
P71: {rules: [maneuver.ready, weapon.reload], test: missiles.reloading_takes_the_weapons_listed_readies}
P72: {rules: [maneuver.wait], test: waiting.a_wait_does_nothing_unless_its_trigger_happens}
P73: {rules: [maneuver.wait], test: waiting.a_wait_becomes_anything_but_a_full_turn_maneuver}
P74: {rules: [option.stop_thrust], test: waiting.a_stop_thrust_takes_a_ready_thrusting_weapon}
P75: {rules: [option.stop_thrust], test: waiting.a_stop_thrust_adds_one_for_each_two_full_yards}
P76: {rules: [free.action, free.drop_prone], test: movement.free_actions_leave_the_turn_unspent}
P77: {rules: [maneuver.aim, maneuver.evaluate, maneuver.concentrate], test: waiting.in_the_primer_even_a_harmless_hit_takes_a_will_roll}
P78: {rules: [focus.defense], test: waiting.in_the_primer_any_defense_ends_what_is_kept_up}
P79: {rules: [focus.hit], test: waiting.in_the_primer_even_a_harmless_hit_takes_a_will_roll}
P80: {rules: [effort.cost], test: effort.kinds_of_effort_combine_at_a_point_each}
P81: {rules: [effort.mighty_blow], test: effort.a_mighty_blow_adds_two_or_in_the_book_one_a_die}
P82: {rules: [effort.giant_step], test: effort.a_giant_step_is_two_steps}
P83: {rules: [effort.great_lunge, effort.great_lunge.damage], test: effort.a_great_lunge_adds_a_yard_and_loses_two_damage}
P84: {rules: [effort.feverish], test: effort.a_feverish_defense_adds_one_or_in_the_book_two_to_one_roll}
P85: {rules: [effort.rapid_recover], test: effort.rapid_recover_buys_a_parry_after_move_and_attack}
P86: {rules: [attack.speed], test: missiles.the_primer_adds_the_penalties_for_range_and_speed_and_the_book_the_yards}
P87: {rules: [field.close_combat], test: weapons.in_the_foes_hex_the_primer_puts_a_weapon_at_minus_two}
P88: {rules: [attack.reach], test: weapons.a_weapon_strikes_only_at_its_listed_reach}
P89: {rules: [weapon.grip], test: weapons.a_marked_weapon_takes_a_ready_to_change_its_reach}
P90: {rules: [attack.close_combat], test: weapons.in_the_foes_hex_the_primer_puts_a_weapon_at_minus_two}
P91: {rules: [field.close_combat], test: weapons.fists_and_feet_take_no_penalty_in_the_foes_hex}
P92: {description: "It says which weapons tend to be unbalanced, and each sheet marks its own."}
P93: {rules: [weapon.unbalanced], test: weapons.an_unbalanced_weapon_cannot_parry_in_the_turn_it_attacked}
P94: {rules: [weapon.unbalanced.double], test: weapons.the_primers_unbalanced_weapon_cannot_attack_twice}
P95: {rules: [defense.parry.once], test: weapons.the_primers_unbalanced_weapon_cannot_parry_twice}
P96: {rules: [weapon.unbalanced.recover], test: weapons.a_long_unbalanced_blow_takes_one_ready_or_two_to_recover_from}
P97: {rules: [weapon.unbalanced.recover, weapon.unready], test: weapons.a_long_unbalanced_blow_takes_one_ready_or_two_to_recover_from}
P98: {rules: [attack.range, attack.speed], test: missiles.the_primer_adds_the_penalties_for_range_and_speed_and_the_book_the_yards}
P99: {rules: [move.step, attack.aim], test: missiles.a_step_costs_a_shot_nothing}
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
