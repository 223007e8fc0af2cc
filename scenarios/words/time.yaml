# Words about time.

# Set phrases that only look as if they were about time.
false-friend: >
  current_account current_affairs current_events now_and_then now_and_again guest_room guest_bedroom
  guest_house guest_suite guest_services guest_relations trial_lawyer trial_attorney clinical_trial
  clinical_trials front_end back_end high_end end_to_end from_time_to_time left_handed once_a_week
  once_a_day once_a_month once_a_year once_daily years_old year_old yr_old yrs_old month_old
  left_hander right_handed

currency: >
  currently now presently right_now just_now at_the_moment at_this_moment at_present these_days
  nowadays at_this_time at_this_point at_this_stage as_of_now as_of_right_now at_the_present_time
  at_the_present_moment at_the_minute atm rn as_things_stand as_it_stands as_of_the_moment
  at_the_current_time at_this_point_in_time at_this_juncture as_we_speak at_this_moment_in_time
  at_the_mo as_things_are as_matters_stand
currency-adjective: current present present_day
# These tell of a change, and promise no further one: "I live in Leeds now".
since-a-change: now nowadays these_days

temporary: >
  temporarily provisionally briefly tentatively for_now for_right_now for_the_time_being
  for_the_moment for_the_present for_the_meantime in_the_meantime in_the_interim for_the_interim
  until_further_notice for_a_limited_time for_a_short_time for_a_short_while for_a_limited_period
  for_a_short_period for_a_spell for_the_short_term in_the_short_term subject_to_change may_change
  might_change could_change may_not_last might_not_last likely_to_change expected_to_change
  will_change can_change may_soon_change could_soon_change not_for_long not_forever won't_last
  in_progress underway on_trial for_a_limited_stretch for_a_stretch partway part_way
  in_the_middle_of in_the_midst_of in_the_process_of for_the_nonce pro_tem in_flux for_the_near_term
  in_the_near_term for_the_near_future for_a_brief_period for_a_brief_time for_a_brief_spell
  for_a_short_spell for_the_meanwhile momentarily for_the_short_haul to_tide_them_over
  to_tide_me_over to_tide_us_over for_the_minute for_the_foreseeable for_the_foreseeable_future
  halfway_through midway_through
temporary-adjective: >
  temporary temp interim provisional short_term shortterm short_stay fixed_term limited_term
  time_limited short_lived stopgap stop_gap transitional transient impermanent tentative seasonal
  guest houseguest visitor visiting acting stint placeholder stand_in makeshift locum secondment
  seconded probationary trial sublet ongoing sojourn temporariness impermanence brief_stay
  brief_stint short_course short_contract short_spell short_let near_term holdover maternity_cover
  fill_in transitory fleeting ephemeral stopover short_run stepping_stone substitute supply_teacher
  holding_pattern emergency_measure on_loan loaned loaner borrowed lent courtesy_car temping
loan: on_loan loaned loaner borrowed borrow borrows borrowing lent courtesy_car
# Verbs that cannot be done for good.
passing-verb: filling_in standing_in passing_through makes_do making_do borrows
permanent: >
  permanent permanently long_term indefinitely for_good settled lasting fixed forever to_last
  set_in_stone

past: >
  formerly previously no_longer in_the_past at_one_time at_one_point until_recently anymore any_more
  at_one_stage in_earlier_years back_in_the_day years_back years_ago ages_ago long_ago back_then
  a_long_time_ago a_while_back a_while_ago in_a_previous_life in_a_past_life as_a_kid as_a_child
  as_a_teenager as_a_teen as_a_student growing_up way_back once_upon_a_time in_another_life
  in_my_youth in_my_younger_days in_a_former_life when_i_was_young when_i_was_younger
past-adjective: >
  former previous past prior ex old earlier one_time history experience background alumnus alumna
  alum alumni cv resume erstwhile onetime retired completed

# A date after one of these is an end.
ending: >
  end ends ending ended expire expires expiring expiry expiration finish finishes finishing conclude
  concludes concluding wrap_up wraps_up wrapping_up leave leaves leaving depart departs departing
  departure move_out moves_out moving_out check_out checks_out checking_out checkout last_session
  final_session last_class last_shift last_day final_day stop stops stopping terminate terminates
  termination run_out runs_out due_back go_back goes_back going_back return returns returning
  returned quit quits quitting vacate vacates step_down steps_down stepping_down roll_off rolls_off
  rolling_off lapse lapses cease ceases give_it_back hand_it_back invalid completion left expired
  finished concluded departed stopped moved_out checked_out stepped_down wrapped_up rolled_off
  dropped_out moved_away resigned cancelled canceled terminated ceased vacated gave_up given_up
  got_rid_of sold winds_down winding_down due_to_end go_home goes_home going_home head_home
  move_back moves_back moving_back discharge discharged handover hand_over hands_over deadline
  run_its_course out_by move_on moves_on moving_on graduates last_lesson final_lesson final_class
  final_shift final_night last_appointment final_appointment cutoff cut_off their_last_month
  their_last_week final_month final_week part_ways parts_ways hand_back hands_back close closes
  laid_off paid_off
# Straight before a date, these make an end of it: "out in May".
closing: out done over gone exit exp up back
until: >
  until till til up_until up_till through thru through_to up_to up_through no_later_than not_after
  not_past not_beyond up_to_and_including until_and_including as_long_as for_as_long_as
  for_the_duration_of untill
since: since from starting beginning effective ever_since
as-of: as_of as_at as_of_the_current_date at_the_time at_that_time
scheduled: set scheduled rescheduled planned slated arranged booked
# An end that has one of these says no more than "for now": "until something better turns up".
open-ended: something somewhere someone better otherwise things circumstances plans
# These do not tell one event from another.
completion: end finish complete do ready final over get find start begin be come go
unknown: unknown unspecified unclear uncertain unconfirmed unstated
empty-value: "unknown unspecified unclear unstated false no null none n/a na tbd not nil"
# Stretches of time that have an end of their own.
term: >
  semester term trimester season holidays holiday school_year academic_year contract lease course
  rotation renovation renovations lent ramadan advent sprint pregnancy hajj
calendar: day week month quarter year solstice equinox eoy eom eoq
# These are words of the calendar only after a preposition.
also-ordinary: may march mar fall spring summer winter autumn jan sat sun wed year end last mon
# A date or a length under one of these is about the note, and is no end of the fact.
upkeep: verify review recheck check reconfirm half life decay ttl age frequency
# Before a date, these make it a habit: "every Friday".
habitual: every each most other per all

# The rest are too vague to be read, and turn a loss beside them into `unclear`.
vague-passing: >
  short brief passing finite bridging tide transition limbo caretaker tbc volatile changeable
  experiment experimental tryout phase spell stretch chapter moment meantime meanwhile interlude
  foreseeable undecided revisit reassess eventually someday numbered hedge hedged
# These hint at an end only after a denial or a doubt.
vague-lasting: >
  always long longer last stay staying remain remaining keep keeping stick sticking continue
  commit committed settle settling final renew
vague-elsewhere: elsewhere else alternative different drop ditch abandon cancel replacement
vague-waiting: wait waiting await looking search searching hunt figure sort repair renovate between
vague-recent: lately latest curr
vague-bygone: before ago veteran historical historically bygone inactive record stranger years_ago
vague-measure: remaining left duration length
# Capitalised, but no names.
weekdays: >
  mondays tuesdays wednesdays thursdays fridays saturdays sundays monday tuesday wednesday thursday
  friday saturday sunday january february march april may june july august september october
  november december
# After a weekday, these leave it a day. Any other noun makes a habit of it: "a Friday class".
part-of-day: morning afternoon evening night lunchtime
# Of the words of ending, these as often open a journey: "my ferry leaves on Friday".
leaving: >
  leave leaves leaving depart departs departing departure return returns returning go_back goes_back
  going_back go_home goes_home going_home head_home close closes deadline
# With one of these, a perfect still holds.
up-to-now: >
  just always recently already long lately forever all_my_life my_whole_life my_entire_life
  my_whole_career my_entire_career all_my_career all_along
# With a length, one of these is a term too: "a job of two months".
stint: job stint placement project programme ban
# An end with one of these is none: "till I die".
lifelong: die dies death
