# Who a fact can be about, besides the speaker. By lemma.

person: >
  family relative cousin aunt auntie aunty uncle niece nephew twin stepson stepdaughter stepdad
  stepmum stepmom stepmother stepfather godson goddaughter godmother godfather fiance fiancee ex
  in_law sister_in_law brother_in_law mother_in_law father_in_law son_in_law daughter_in_law mil fil
  friend mate buddy pal bestie neighbour roommate flatmate housemate roomie lodger tenant landlord
  landlady colleague coworker co_worker teammate classmate bandmate boss manager supervisor
  cofounder co_founder founder employee apprentice intern trainee assistant secretary receptionist
  client customer patient student pupil teacher tutor professor lecturer mentor mentee coach trainer
  doctor gp vet nurse physio therapist dentist surgeon lawyer accountant mechanic driver nanny
  sitter carer cleaner chef cook captain skipper deckhand foreman lead cto ceo cfo director advisor
  adviser guy man woman lady gentleman bloke guest visitor baby toddler teenager teen protagonist
  narrator heroine villain drummer singer bassist guitarist goalie keeper dog puppy pup cat kitten
  horse mare pony rabbit parrot hamster pet owner boy girl kid child mum dad actor author writer
  player nan stepkid in_laws kids renter officemate couple youngest oldest eldest year_old yr_old
  month_old tourist fella helper midwife consultant specialist sponsor attorney solicitor barrister
  candidate participant applicant officer crewmate workmate schoolmate labmate ciso coo cmo vp sdr
  principal dean priest pastor rabbi imam vicar pharmacist paramedic architect engineer designer
  developer analyst bookkeeper agent broker realtor contractor plumber electrician builder carpenter
  painter joiner farmer shepherd vendor supplier buyer seller passenger resident inmate volunteer
  instructor sensei referee umpire opponent rival stranger babysitter housekeeper maid aide deputy
  chief president chairman chairwoman pilot crewman barista waiter waitress bartender hairdresser
  barber tailor photographer producer translator interpreter librarian researcher scientist postdoc
  undergrad freshman godchild stepchild stepsister stepbrother grandchild widow widower groom bride
  lass chap kiddo newborn infant ferret tortoise goat donkey gelding stallion budgie terrier spaniel
  labrador greyhound rep
# Each group is one person, by any of these words.
same-person:
  - mother mum mom mam mama mummy mommy ma parent folks
  - father dad papa daddy pa pop parent folks
  - son boy lad child kid eldest youngest oldest toddler baby teenager teen
  - daughter girl child kid eldest youngest oldest toddler baby teenager teen
  - wife missus spouse partner
  - husband spouse partner
  - girlfriend partner fiancee bride
  - boyfriend partner fiance groom
  - sister sis sibling
  - brother bro sibling
  - grandmother grandma gran granny nan nana nanna abuela oma grandparent
  - grandfather grandpa grandad granddad gramps opa grandparent
  - grandson grandchild grandkid
  - granddaughter grandchild grandkid
  - aunt auntie aunty
  - friend mate buddy pal bestie
  - roommate flatmate housemate roomie
  - colleague coworker co_worker teammate workmate
  - boss manager supervisor lead
  - doctor gp physician
  - dog puppy pup pet
  - cat kitten pet
  - horse mare pony
# The speaker is one of these: "our team uses X" may be stored as "User uses X".
group: team company family household business shop firm band group crew startup org lab office farm
# Before a name, these say that it is the speaker's.
introducing: am name here call
# What one of these did is mostly done to the speaker.
professional: >
  doctor gp vet nurse physio therapist dentist surgeon lawyer accountant mechanic landlord landlady
  boss manager coach trainer teacher physician supervisor midwife consultant specialist agent
# Only a person does these, so whatever does one is someone.
human-verb: >
  study marry teach suffer retire graduate speak eat drink smoke wear attend believe love hate swear
  blame
# Nouns that end as "grower" and "florist" do, and are things.
no-person: >
  computer printer server router boiler freezer heater mixer dryer washer monitor motor tractor
  browser compiler container cluster controller scanner shoulder liver bladder finger water order
  number paper letter offer quarter semester chapter floor door tumor tumour sensor editor trailer
  camper scooter charger timer filter folder tracker inhaler pacemaker dinner summer winter weather
  career cancer fever disorder error major generator refrigerator radiator cooker burner blender
  toaster mower layer power tower shower flower list wrist starter speaker counter corner meter
  register reader recorder tuner amplifier processor adapter projector calculator elevator mirror
  interior behavior newsletter answer matter transfer ulcer blister planner scheduler parser linter
  debugger handler logger worker knee coffee fee tree degree guarantee estimate climate committee
