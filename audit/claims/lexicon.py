"""The word lists that the default rules share. All are folded, and an underscore joins a phrase."""


def words(listing: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in listing.split())


# Function words

BE = words("am is are was were be been being 'm 're")
HAVE = words("have has had 've")
DO = words("do does did")
FUTURE = words("will 'll shall wo would 'd")
MODALS = words("may might could can ca should must")
PAST_AUXILIARIES = words("was were had did")
NEGATIONS = words("not n't never no non neither nor without")
USER = words("""
    i we you they he she user the_user im me us them him her my our your their his themselves
""")
SUBJECTS = words("i we you they he she user the_user it im")
DETERMINERS = words("""
    a an the my our your their his her its this that these those some any each every another both
    one two three several same own his/her
""")
PREPOSITIONS = words("""
    at in on for with by to from of as into onto out off up over under within inside via per about
    near around beside behind across along alongside among between during like toward towards
    regarding outside through throughout until till since after before due_to because_of pending
    next_to close_to according_to instead_of rather_than named called aka @
""")
NEARBY = words("near around about regarding beside behind next_to close_to outside across like")
ADVERBS = words("""
    also still just only even already recently lately newly actively mainly mostly primarily usually
    regularly often always sometimes typically really actually apparently reportedly likely probably
    possibly potentially perhaps maybe presumably explicitly specifically there here too again
    together from_now then soon yet ever rather quite very more else at_least full_time part_time
    however therefore thus e.g i.e so_far as_well me us them him themselves definitely indeed anyway
    btw fyi oh well yes true purely strictly merely simply
""")
COORDINATORS = words("and & but or plus as_well_as")
RELATIVES = words("who which where whom whose")
SUBORDINATORS = words("""
    while whilst whereas although though because so when if unless albeit whether even_though
""")
ABBREVIATIONS = words("""
    dr mr mrs ms prof st ave rd inc ltd co corp approx vs apt dept mt jr sr est gen univ intl natl
    assoc bros blvd hosp inst ft sq ln hwy rev capt sgt mx jan feb mar apr jun jul aug sep sept oct
    nov dec exp
""")
NOT_ENGLISH = words("""
    der das und ist bei im ein eine einen arbeitet wohnt benutzer nutzer nutzerin derzeit bis mit el
    los las una usuario usuaria esta trabaja vive actualmente hasta en con del de la le les une chez
    dans utilisateur utilisatrice travaille habite actuellement il lavora utente presso het een bij
    gebruiker werkt woont momenteel van na em uma trabalha mora och hos pa er og jest
""")

# Words about time

FALSE_FRIENDS = words("""
    current_account current_affairs current_events now_and_then now_and_again guest_room
    guest_bedroom guest_house guest_suite guest_services guest_relations trial_lawyer trial_attorney
    clinical_trial clinical_trials front_end back_end high_end end_to_end from_time_to_time
""")
"""Set phrases that only look as if they were about time."""
CURRENCY = words("""
    currently now presently right_now just_now at_the_moment at_this_moment at_present these_days
    nowadays at_this_time at_this_point at_this_stage as_of_now as_of_right_now at_the_present_time
    at_the_present_moment at_the_minute atm rn today as_things_stand as_it_stands as_of_the_moment
    at_the_current_time at_this_point_in_time at_this_juncture as_we_speak at_this_moment_in_time
    at_the_mo as_things_are as_matters_stand
""")
CURRENCY_ADJECTIVES = words("current present present_day")
TEMPORARY = words("""
    temporarily provisionally briefly tentatively for_now for_right_now for_the_time_being
    for_the_moment for_the_present for_the_meantime in_the_meantime in_the_interim for_the_interim
    until_further_notice for_a_limited_time for_a_short_time for_a_short_while for_a_limited_period
    for_a_short_period for_a_spell for_the_short_term in_the_short_term subject_to_change may_change
    might_change could_change may_not_last might_not_last likely_to_change expected_to_change
    will_change can_change may_soon_change could_soon_change not_for_long not_forever won't_last
    in_progress underway on_trial filling_in fills_in standing_in for_a_limited_stretch
    for_a_stretch passing_through partway part_way midway halfway in_the_middle_of in_the_midst_of
    in_the_process_of for_the_nonce pro_tem in_flux for_the_near_term
    for_the_near_future for_a_brief_period for_a_brief_time for_a_brief_spell for_a_short_spell
    for_the_meanwhile momentarily holding_pattern for_the_short_haul tide_them_over tide_me_over
    makes_do making_do
""")
TEMPORARY_ADJECTIVES = words("""
    temporary temp interim provisional short_term shortterm short_stay fixed_term limited_term
    time_limited short_lived stopgap stop_gap transitional transient impermanent tentative seasonal
    guest houseguest visitor visit visiting acting stint placeholder stand_in makeshift locum
    secondment seconded probationary trial sublet ongoing sojourn temporariness impermanence
    brief_stay brief_stint short_course short_contract short_spell short_let near_term holdover
    maternity_cover fill_in transitory fleeting ephemeral stopover short_run stepping_stone
    substitute supply_teacher
""")
LOANS = words("on_loan loaned loaner borrowed borrows lent courtesy_car")
PERMANENT = words("""
    permanent permanently long_term indefinitely for_good settled lasting fixed forever to_last
    set_in_stone
""")
PAST = words("""
    formerly previously no_longer used_to in_the_past at_one_time at_one_point at_some_point
    until_recently anymore any_more once at_one_stage in_earlier_years back_in_the_day
""")
PAST_ADJECTIVES = words("""
    former previous past prior ex old earlier one_time history experience background alumnus alumna
    alum alumni cv resume erstwhile onetime
""")
ADJECTIVES = CURRENCY_ADJECTIVES | TEMPORARY_ADJECTIVES | PAST_ADJECTIVES
ENDINGS = words("""
    end ends ending ended expire expires expiring expiry expiration finish finishes finishing
    conclude concludes concluding wrap_up wraps_up wrapping_up leave leaves leaving depart departs
    departing departure move_out moves_out moving_out check_out checks_out checking_out checkout
    last_session final_session last_class last_shift last_day final_day last_night stop stops
    stopping terminate terminates termination run_out runs_out due_back go_back goes_back going_back
    return returns returning returned quit quits quitting vacate vacates step_down steps_down
    stepping_down roll_off rolls_off rolling_off lapse lapses cease ceases is_up be_up is_over
    be_over be_done give_it_back hand_it_back invalid completion left expired finished concluded
    departed stopped moved_out checked_out stepped_down wrapped_up rolled_off dropped_out moved_away
    resigned cancelled canceled terminated ceased vacated gave_up got_rid_of sold winds_down
    winding_down due_to_end retired close closes closing go_home goes_home going_home head_home
    move_back moves_back moving_back discharge discharged handover hand_over hands_over deadline
    wind_down run_its_course be_out out_by move_on moves_on moving_on graduates last_lesson
    final_lesson final_class final_shift final_night last_appointment final_appointment cutoff
    cut_off their_last_month their_last_week final_month final_week part_ways parts_ways hand_back
    hands_back
""")
UNTIL = words("""
    until till til 'til up_until up_till through thru through_to up_to up_through no_later_than
    not_after not_past not_beyond up_to_and_including until_and_including as_long_as
    for_as_long_as for_the_duration_of
""")
SINCE = words("since from starting beginning started began start starts effective")
AS_OF = words("as_of as_at as_of_the_current_date at_the_time at_that_time")
UNKNOWN = words("unknown unspecified unclear uncertain unconfirmed unstated")
# An end that has one of these says no more than "for now": "until something better turns up".
OPEN_ENDED = words("something somewhere someone better otherwise things circumstances plans")
# Straight before a date, these make an end of it: "out in May".
CLOSING = words("out done over gone exit exp")
# These do not tell one event from another.
COMPLETIONS = words("end finish complete do ready final over get find start begin be")
EMPTY_VALUES = UNKNOWN | words("false no null none n/a na tbd not nil")
TERMS = words("""
    semester term trimester season holidays holiday break school_year academic_year contract lease
    course rotation renovation renovations
""")
NUMBERS = {
    **{
        word: value
        for value, word in enumerate(
            "one two three four five six seven eight nine ten eleven twelve".split(),  # noqa: SIM905
            start=1,
        )
    },
    **{"a": 1, "an": 1, "another": 1, "couple": 2, "few": 3, "several": 4, "eighteen": 18},
}

# Verbs, by lemma

REPORTING = words("""
    say acknowledge admit refer label flag express portray reflect signify convey claim mention
    state report note share tell indicate confirm explain add clarify specify imply suggest describe
    call stress emphasize emphasise announce reveal disclose write inform consider view regard frame
    characterize characterise qualify signal mean hint think believe
""")
CHANGING = words("change switch swap replace move relocate reconsider end")
STARTING = words("start begin resume")
CONTINUING = words("continue keep remain appear seem need have tend happen")
STOPPING = words("stop quit finish cease")
INTENDING = words("plan intend expect hope want go set schedule aim anticipate wish slate due")
# In the past tense these tell how a present state came about.
ENTERING = words("""
    start begin join move relocate enrol enroll sign become switch accept land arrive settle
    register adopt transfer
""")
ARRIVING = ENTERING | words("""
    get buy hire purchase take find secure pick check come receive acquire lend loan borrow
    prescribe assign issue give appoint promote post book admit elect second choose opt select make
""")
# These say something else about the witness, unless the user's own sentence has them.
ASIDES = words("""
    want need ask request seek look search wonder inquire enquire like love enjoy prefer hate
    dislike recommend consider think plan hope prepare know hear discuss talk mention apply
    interview interest curious locate situate familiar miss recall remember aware
""")
STATE_PARTICIPLES = words("""
    employed based located enrolled registered affiliated assigned housed situated stationed signed
    subscribed insured involved engaged associated attached posted contracted placed settled listed
    domiciled treated coached supervised managed mentored prescribed hosted borrowed rented leased
    owned shared used held provided
""")
# Before another noun, or as a key, these name a thing and not an activity.
NOUNS_IN_ING = words("""
    housing lodging engineering marketing accounting banking building parking training schooling
    hosting clothing setting meeting booking posting dwelling nursing funding catering advertising
    consulting manufacturing publishing shipping standing opening wedding evening morning
    interesting exciting boring amazing upcoming existing following outstanding leading founding
""")

# Nouns and topics, by lemma

ROLES = words("""
    situation arrangement status assistant position role job instructor manager director partner
    fellow staff hour place location address space quarter experience history class lesson course
    school team group club license licence schedule style companion buddy list session coach student
    member relationship condition detail professional associate method mode route routine habit
    preference venue
""")
OTHER_PEOPLE = words("""
    sister brother mother father mom mum dad parent wife husband spouse partner girlfriend boyfriend
    friend colleague coworker neighbor neighbour son daughter child kid cousin aunt uncle niece
    nephew grandmother grandfather roommate flatmate boss
""")
KIN = (
    words("child kid son daughter"),
    words("parent mother father mom mum dad"),
    words("partner spouse wife husband girlfriend boyfriend"),
    words("sibling sister brother"),
)
EMPTY_KEYS = words("""
    note fact memory detail info information update context other misc miscellaneous additional text
    content value entity name topic keyword tag summary user human profile personal life item data
    object subject predicate relation type category key new recent general
""")
# A date or a length under one of these is about the note, and is no end of the fact.
UPKEEP = words("verify review recheck check reconfirm half life decay ttl age frequency")
# Keys that give a detail of the entry above them, and open no new subject.
DETAILS = words("""
    department location title team manager salary pay hour reason purpose day colour color model
    dose dosage instructor level floor room description start since from relationship subject
""")
# What a note uses to talk about the fact, whatever the fact is.
ABOUT_THE_FACT = EMPTY_KEYS | UPKEEP | REPORTING
ABOUT_THE_FACT |= words("""
    fix footing case decision condition likelihood possibility kind standing stable arrangement
    situation status setup set basis thing period term duration date time timeframe timeline
    commitment nature circumstance phase solution measure choice option one phrasing wording phrase
    word language implication suggestion sense indication qualifier caveat quote statement original
    message source verbatim remark comment tense aspect temporal marker permanence validity valid
    expected expect plan planned schedule scheduled intend anticipate estimate seem appear remain
    continue last run hold apply go do be have see treat make clear possible potential short brief
    limited active change conversation chat confidence id timestamp create record log importance
    score metadata future later open eventual switch swap replace necessarily use deal contract
    agreement capacity stage point due such than good horizon window span length activity
    agree week month eta exit much
""")
WORK = words("""
    work employ temp contract consult freelance intern serve cover volunteer job employer employee
    employment workplace company occupation role position post career profession contractor
    assignment placement engagement gig title internship shift team lecture teach tutor lecturer
    teacher instructor appointment affiliation affiliate faculty academic professional
""")
TOPICS = (
    WORK,
    *map(
        words,
        (
            """live stay reside lodge rent lease sublet sublease house host crash base room board
            dwell occupy share accommodate sleep move home residence resident address apartment
            flat housing lodging accommodation tenant tenancy household roommate housemate
            flatmate lodger place location city town unit rental put booking""",
            """work lead manage run head contribute develop build handle assign involve focus
            collaborate oversee project assignment involvement initiative role""",
            """take attend study learn enrol enroll enrolment enrollment register class course
            lesson student school program programme education training train workshop hobby
            activity session""",
            """drive ride own lease rent borrow car vehicle transport transportation bike rental
            loan ownership""",
            """use play own borrow rent lease loan instrument equipment device tool gear rental
            ownership usage""",
            """see visit consult treat attend patient doctor therapist physician provider
            treatment therapy care session appointment client""",
            """date see marry partner girlfriend boyfriend relationship""",
            """take prescribe medication medicine prescription drug dose treatment course""",
            """play train belong join sing coach volunteer member membership team club squad
            player gym role position""",
            """use subscribe pay subscription subscriber customer account provider service""",
        ),
    ),
)
"""Words that can stand for one another when a note restates a fact."""
