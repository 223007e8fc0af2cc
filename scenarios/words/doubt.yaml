# Words that make a statement a doubt, a plan or a what-if.

hedge: >
  maybe perhaps possibly probably potentially likely unlikely apparently supposedly allegedly
  presumably reportedly seemingly possible probable potential suspected unconfirmed undiagnosed
  unsure uncertain undecided dunno idk iirc afaik not_sure no_idea not_certain pretty_sure
  fairly_sure almost_sure fairly_certain pretty_certain almost_certainly who_knows i_guess i_think
  i_reckon i_believe i_suspect i_suppose rumour rumor hunch suspicion not_confirmed nothing_decided
  not_decided on_the_fence in_two_minds up_in_the_air tentative could_be_wrong don't_quote_me
  dont_quote_me unverified if_i_remember_right if_i_recall not_tested my_guess best_guess own_guess
  there's_a_chance theres_a_chance there_is_a_chance
  good_chance working_theory not_100 hint hinted only_a_hint i_imagine i_expect i_figure i_bet
  i'd_bet id_bet i_presume i_gather i_assume i'd_say a_feeling my_feeling a_hunch my_hunch
  a_suspicion my_suspicion a_theory my_theory my_bet my_money_is_on gut_feeling my_gut smells_like
  no_proof can't_prove cant_prove unproven i_feel_like chances_are odds_are so_i_hear word_is
  toying_with playing_with_the_idea seems_like can't_tell cant_tell hard_to_tell hard_to_say
hedging-modal: might may could
plan: >
  someday some_day one_day eventually at_some_point one_of_these_days hopefully in_the_future
  upcoming coming_up down_the_line down_the_road goal ambition intention bucket_list future planned
  prospective aspiring pending sometime at_some_stage in_the_long_run looking_forward looks_forward
  look_forward down_the_track one_of_these_years some_year in_due_course next_step roadmap
  aspiration on_track_to
supposing: >
  suppose supposing imagine pretend hypothetically hypothetical what_if let's_say lets_say in_theory
  theoretically assuming for_the_sake_of_argument just_curious out_of_curiosity asking_for_a_friend
  thought_experiment in_his_voice in_her_voice in_character roleplay role_play daydream daydreaming
  dreamt in_game in_the_game in_first_person fictional practice_case role_playing academically
  just_nosy out_of_interest
