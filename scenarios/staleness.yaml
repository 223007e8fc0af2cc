# How `audit scan` tells that a memory no longer holds. Words are spellings, not lemmas.

# The signs that a later clause supersedes a fact. audit/scan/changes.py finds them.
# The points were fitted by logistic regression and rounded: on 2,600 made-up, model-labelled notes,
# and on LoCoMo's, whose facts come up again and again and were all taken as unchanged.
enough-points: 8
points:
  # In the later clause.
  ends it: 5
  ends only it: 5
  ends another thing: -4
  completes it: 5
  replaces it: 2
  renews it: 1
  names it: 1
  names its thing: 1
  names little of it: -2
  names its value: 2
  names its name: 3
  repeats it: -2
  keeps its value: -4
  names much else: -3
  stops its verb: 8
  has another name: 1
  has its rival: 1
  recounts it: 7
  denies it: 7
  fills its slot: 7
  is someone else's: -9
  adds to it: -6
  will pass: -9
  looks back: -7
  may be chance: -7
  is the same day: -6
  # In the fact.
  is a trait: -7
  is a role: -1
  is an aside: -1
  is a gloss: -1
  is a figure: 4
  is exclusive: 3
  is a plan: -4
  # In the rest of the later message.
  something was replaced: 2
  # In the note that the store made of that message.
  no note touches it: -1
  a note says now: 2
  a note has another value now: 2
  a note affirms it: 2
  a note recounts it: 1
  a note has another number: 5
  a note has its key: 7
  a note has its rival: 2
  a note names it twice: 2
  a note names most of it: 2
  a note gives it up: 2
  a note gives up its value: 2
  a note keeps its value: -2
  a note fills its slot: 4
  a note adds or will pass: -3

# Words in common only show that a fact came up again.
needs-one-of: [
  ends it, completes it, replaces it, renews it, stops its verb, has its rival, recounts it,
  denies it, fills its slot, a note says now, a note affirms it, a note recounts it,
  a note has another number, a note has its key, a note has its rival, a note gives it up,
]

changes:
  # What the clause names is over.
  ended: >
    quit stopped i_stop we_stop gave_up given_up give_up_on dropped ditched binned scrapped dumped
    sold cancelled canceled left resigned retired fired laid_off let_go redundant sacked
    finished_with done_with through_with graduated ended closed shut died is_dead passed_away
    put_down put_to_sleep broke_up broken_up split divorced separated no_more no_longer anymore
    any_more got_rid ripped_out torn_out uninstalled removed deleted killed decommissioned sunset
    deprecated abandoned shelved archived wiped axed abolished chucked tossed threw_out thrown_out
    in_the_bin is_history returned went_back gave_back given_back handed gave_away gave_the gave_my
    rehomed traded moved_out came_off come_off me_off us_off him_off her_off off_the off_my
    never_again weaned is_over it's_over am_off i'm_off taken_off paid_off healed recovered cured
    gone fell_through called_off withdrew pulled_out dropped_out stepped_down packed_in packed_it_in
    jacked_in kicked goodbye bye rip used_to ex totaled totalled written_off stolen disbanded folded
    outgrew outgrown grew_out expired lapsed discontinued discharged unsubscribed ruled_out
    out_of_the out_the turned_off switched_off phased_out cut_out bought_me_out is_up are_done
    finally_off now_off burned burnt pulled ripped
  # The same if the clause names little else: "finished the course", but not "finished a chapter".
  completed: >
    finished completed done over last_payment fine lost cleared fixed repaired resolved sorted wrapped back_home
  # Something has taken the place of another.
  replaced: >
    switched swapped changed moved migrated ported replaced relocated transferred upgraded
    downgraded converted rewrote rewritten raised lowered upped increased reduced cutover doubled
    halved bumped cut promoted taken_over took_over renamed rescheduled postponed pushed shifted
    went_over gone_over instead down_to up_to went_up gone_up went_down turns_out turned_out
    correction
  # Things stand otherwise than they did, which may or may not touch the note.
  renewed: >
    now nowadays these_days from_now_on from_here going_forward as_of new started began joined
    bought got signed became finally at_last officially again back permanently for_good update
    turned landed settled married engaged accepted hired opened passed since my_own our_own
    full_time

# The clause adds to what held, or says that it goes on.
continued: >
  still too as_well second another extra additional same alongside on_top both as_ever as_always
  almost nearly staying_put staying_with_the sticking_with
# A cue that opens with one of these stands after a "not" too.
negative: anymore any no never
# What follows one of these is the old thing.
old: from instead_of rather_than replaced replacing not was were old former previous
# Numbers that seldom count anything.
no-amount: one both once first second half

# A later note with one of these tells of a change,
noted: since new started own added expanded risen gone_up gone_down down_to up_to cut succeeded
  handed paid_off without instead raised increased reduced lowered left sold
# more plainly with one of these,
now: >
  now switched moved migrated relocated replaced changed promoted transferred upgraded no_longer
  stopped quit given_up discharged
# names the old thing after one of these,
given-up: >
  switched_from moved_from migrated_from changed_from migration_from moving_from down_from up_from
  instead_of in_place_of rather_than replaced replacing no_longer previously formerly stopped quit
  left sold gave_up given_up paid_off cancelled canceled ended dropped without handed_over
  succeeded retired finished completed came_off stepped_down
# and with one of these, tells of nothing that lasts or has happened.
passing: >
  until temporarily temporary for_now for_the_time_being for_the_moment might may_be considering
  plans planning wants hopes will asked continues still
# A note with one of these tells of something that seldom changes.
trait: >
  allergic allergy intolerant born originally native comes_from is_from grew_up named called speaks
  married years_old experience hobby enjoys loves believes values finds feels appreciates views
  thinks considers sees admires respects cherishes treasures passion passionate inspired inspires motivated
  grateful proud determined supports encourages emphasizes

# A note with one of these leaves room for nothing else.
exclusive: only always all no not never cannot can't doesn't without alone every
# By lemma. The words of a line seldom hold together, but those that a slash joins mean the same.
rivals:
  - night/overnight/graveyard/late/evening morning/early/day/daytime
  - full_time part_time
  - remote/remotely office/onsite hybrid
  - bus train/rail/metro/subway/tube tram bike/bicycle/cycle walk/foot drive/car ferry scooter
  - rent/tenant mortgage/homeowner
  - cash/coin card/contactless
  - paper/notebook spreadsheet/excel app/software
  - iphone android/pixel/samsung
  - mac/macbook windows linux/ubuntu
  - gas/oil electric/induction
  - petrol/diesel electric/ev
  - vegan vegetarian pescatarian meat
  - single engaged/fiance/fiancee married

# A person has one of each at a time. A note with a phrase of `holds` is replaced by a later clause
# with one of `changes`, or with one of `states` and another name, though the two share no word.
slots:
  home:
    holds: >
      lives live_in lives_in living_in lives_at living_at lives_with living_with lives_alone lives_on
      resides residence based_in location address staying_at staying_in staying_with subletting
      landlord home_in housing household a_room an_apartment
      a_flat a_home a_house commutes commute
    changes: >
      moved_to moved_in moved_into moved_out moved_house moved_back moved_home relocated settled_in
      emigrated the_keys own_place own_flat own_apartment new_place new_flat new_apartment new_house
      new_home new_address
    states: live_in living_in live_at based_in
  job:
    holds: >
      works_at works_for works_as works_in working_at working_as working_for employed employer
      employment job occupation unemployed job_hunting between_jobs
    changes: >
      hired_as new_job new_role started_at started_as got_hired hired_me got_the_job retired laid_off
      redundant fired resigned first_day_at first_week_at new_employer my_notice last_shift last_day
      my_job self_employed gone_freelance went_freelance on_my_own took_a_job promoted made_me
    states: work_at work_for working_at working_for
  rank:
    holds: junior assistant intern trainee associate deputy role title
    changes: promoted promotion
  car:
    holds: drives_a drives_an driving_a car vehicle truck van
    changes: new_van new_truck new_car traded_in sold_the_car sold_my_car
    states: drive_a drive_an
  partner:
    holds: is_single dating girlfriend boyfriend engaged fiance fiancee
    changes: got_married got_engaged broke_up split_up just_married
  diet:
    holds: vegan vegetarian pescatarian
    changes: eating_meat eat_meat eating_fish eat_fish gone_vegan went_vegan
  study:
    holds: student studying studies undergraduate apprentice trainee pursuing enrolled attends
      school college university
    changes: graduated qualified defended dropped_out got_into
  pregnancy:
    holds: pregnant expecting
    changes: born gave_birth newborn
  smoking:
    holds: smokes smoker
    changes: no_cigarettes smoke_free

# A date beside one of these comes round again.
recurring: >
  birthday anniversary born every each annual annually yearly monthly weekly usually always
  weekends weekdays
# A date with one of these is still to come, whatever the tense around it.
ahead: tomorrow tmrw next coming
# A note with one of these is about something that takes place once.
event: >
  appointment interview exam test deadline due flight trip wedding meeting hearing surgery operation
  inspection competition tournament race concert conference festival party scheduled booked upcoming
# An -ing form with one of these is an undertaking of years, and no sign that it will soon be over.
lasting: >
  phd doctorate degree masters bachelor major raising learning studying pursuing researching building
  making developing losing saving growing having keeping_me loving enjoying liking
# A length after one of these is a term, and has not elapsed.
opens-term: for_the_first for_the_next for_another
# After one of these, a length is still to run, though the verb is past.
ordered: told said says ordered prescribed advised signed_off banned
# These make a fact temporary, wherever in its clause they stand.
temporary: >
  at_the_moment for_now for_the_moment for_the_time_being in_the_meantime temporarily atm stopgap
  at_this_stage
# A note with one of these is a plan, whatever its grammar.
plan: >
  at_some_point at_some_stage one_day someday some_day sometime in_future in_the_future
  down_the_line toying_with under_consideration is_considering are_considering thinking_about thinking_of intention
  possible_plan considering:
# By lemma. With no verb after them, these tell of a taste or a need, and of no plan.
wishing: want wish need like love try look dream
