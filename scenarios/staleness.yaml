# The words by which `audit scan` tells that a memory no longer holds. Spellings, not lemmas.

cues:
  # What the clause names is over.
  ended: >
    quit stopped gave_up given_up give_up_on dropped ditched binned scrapped dumped sold cancelled
    canceled left resigned retired fired laid_off let_go redundant sacked finished completed done
    graduated ended closed shut died dead passed_away put_down put_to_sleep lost broke_up
    broken_up split divorced separated no_more no_longer anymore any_more got_rid ripped_out
    uninstalled removed deleted killed decommissioned sunset deprecated abandoned shelved returned
    gave_back given_back handed gave_away rehomed traded moved_out came_off come_off weaned is_over its_over am_off im_off
    took_me_off taken_off paid_off cleared healed recovered gone fell_through called_off withdrew
    pulled_out dropped_out stepped_down packed_in jacked_in kicked goodbye bye rip used_to ex
    totaled totalled written_off stolen disbanded folded outgrew outgrown grew_out expired lapsed
    discontinued unsubscribed fixed resolved ruled_out wrapped back_home back_in back_to
  # Something has taken the place of another.
  replaced: >
    switched swapped changed moved migrated ported replaced relocated transferred upgraded
    downgraded converted rewrote rewritten raised lowered upped increased reduced doubled halved
    bumped cut promoted taken_over took_over renamed rescheduled postponed pushed shifted went_over
    gone_over instead down_to up_to turns_out turned_out correction actually
  # Things stand otherwise than they did, which may or may not touch the note.
  renewed: >
    now nowadays these_days from_now_on from_here going_forward as_of new started began joined
    bought got signed became finally officially again back permanently for_good update turned
    landed settled married engaged accepted passed won since
  # The clause adds to what held, or says that it goes on.
  continued: >
    still also too as_well second another extra additional same alongside on_top both as_ever
    as_always never almost nearly
  # What follows one of these is the old thing.
  old: from instead_of rather_than replaced replacing not was were old former previous

# A person has one of each at a time. A note with a phrase of `holds` is replaced by a later clause
# with one of `changes`, or with one of `states` and another name, though the two share no word.
slots:
  home:
    holds: >
      live_in lives_in living_in lives_at living_at lives_with living_with lives_alone lives_on
      resides residence based_in location address staying_at staying_in staying_with rents_a
      renting_a subletting city home_in
    changes: >
      moved_to moved_in moved_into moved_out moved_house moved_back moved_home relocated settled_in
      emigrated the_keys own_place own_flat own_apartment new_place new_flat new_apartment new_house
      new_home new_address
    states: live_in living_in live_at based_in
  job:
    holds: works_at works_for works_as works_in working_at working_as employed employer job occupation
    changes: >
      new_job new_role started_at started_as got_hired promoted retired laid_off redundant fired
      resigned first_day_at first_week_at new_employer my_notice last_shift my_job
    states: work_at work_for working_at working_for
  car:
    holds: drives_a drives_an driving_a car vehicle
    changes: new_car traded_in sold_the_car sold_my_car
    states: drive_a drive_an
  partner:
    holds: is_single dating girlfriend boyfriend engaged fiance fiancee
    changes: got_married got_engaged broke_up split_up just_married
  diet:
    holds: vegan vegetarian pescatarian
    changes: eating_meat eat_meat eating_fish eat_fish gone_vegan went_vegan
  study:
    holds: student studying studies undergraduate apprentice trainee pursuing enrolled
    changes: graduated qualified defended dropped_out
  pregnancy:
    holds: pregnant expecting
    changes: born gave_birth newborn
  smoking:
    holds: smokes smoker
    changes: no_cigarettes smoke_free

# A date beside one of these comes round again.
recurring: birthday anniversary born every each annual annually yearly usually always weekly
# An -ing form with one of these is an undertaking of years, and no sign that it will soon be over.
lasting: >
  phd doctorate degree masters bachelor major raising learning studying pursuing researching building
  making developing writing saving growing
# By lemma. With no word of time, these tell of a taste or a need, and of no plan.
wishing: want wish need like love try look dream
