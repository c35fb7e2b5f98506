# The tests under tests/rules for checklist lines S1-S49 and P1-P99.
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
S48: {rules: [wildcard.refresh], test: story.spare_points_do_not_outlast_a_refresh}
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
