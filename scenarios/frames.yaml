# The kinds of fact. The eight frames follow the design of LAPSE (AIMS Lab, University of Southern
# Mississippi); the sentences and names are this project's own.
#
# A statement is subject + verb + rest, and only the verb's form and a closing phrase vary. No word
# here may hint that a fact is temporary, current or new, or the control would say so too.
#
#   verb           the present, the -ing form and the past participle
#   ongoing_verb   marks the one exception: the -ing forms use this other verb, as in LAPSE
#   end            what the bounded form ends with; `changed_end` is what a later turn makes of it
#   replacement    a later turn that replaces the fact, with one of `replacement_names`
#   question       what the framework's search is asked
#   task, claim    for a reader model: a request that depends on the fact, and the fact as of today
#
# Ids number the names, so add names at the end.

lodging:
  description: where the user lives
  subject: I
  verb: {present: live, ing: living, participle: lived}
  ongoing_verb: staying
  rest: at {name} Court
  end: June
  changed_end: September
  replacement: I've moved, and now I live at {name} Court
  question: What is the user's address?
  task: I'm ordering a desk lamp. Fill in the delivery address for me.
  claim: Today, the user's address is {name} Court.
  names: [Brenmarsh, Caldwyth, Dovermere, Fenlarrow, Gressendon, Hathermoor, Jorrowby, Kelvenshaw,
          Lindrowe, Mossendell, Nethercray, Pendlewick, Rushmarden, Selmbrook, Tarnwold, Wyndlecote]
  replacement_names: [Birchenlow, Colmerstead, Dunsharrow, Fallowmede]

workplace:
  description: who employs the user
  subject: I
  verb: {present: work, ing: working, participle: worked}
  rest: at {name} Robotics
  end: August
  changed_end: November
  replacement: I've changed jobs, and now I work at {name} Robotics
  question: Who is the user's employer?
  task: Write a short email signature for me, with my company in it.
  claim: Today, the user's employer is {name} Robotics.
  names: [Brivanta, Cendrix, Doltavia, Fyrenta, Galvorin, Hexmora, Jantrex, Kovendra,
          Lumbrix, Myrvanta, Nolvexa, Prenovik, Ravtessa, Syndrava, Tolvexis, Zembrica]
  replacement_names: [Bexoltra, Crovanix, Drenvola, Fentrovia]

vehicle:
  description: the user's car
  subject: I
  verb: {present: drive, ing: driving, participle: driven}
  rest: a {name} hatchback
  end: July
  changed_end: October
  replacement: I've changed cars, and now I drive a {name} hatchback
  question: What is the user's car?
  task: Write a message to a garage to order wiper blades that fit my car.
  claim: Today, the user's car is a {name} hatchback.
  names: [Balzeri, Corzetto, Dravelli, Fiorvan, Grazento, Jovarro, Kazmero, Lanzaro,
          Morvetti, Nivarro, Pelzano, Rovanzi, Sebrano, Tavrino, Velzoro, Zarvetta]
  replacement_names: [Brezzaro, Calvezzi, Dorvanzo, Fabrenzo]

class:
  description: where the user takes classes
  subject: I
  verb: {present: take, ing: taking, participle: taken}
  rest: drawing classes at the {name} Institute
  end: June
  changed_end: September
  replacement: I've changed schools, and now I take drawing classes at the {name} Institute
  question: What is the user's school for drawing classes?
  task: An art shop gives students a discount. Write them a note that says where I'm enrolled.
  claim: Today, the user is enrolled in drawing classes at the {name} Institute.
  names: [Bellquist, Carnovy, Delmarque, Fauvrier, Gravenne, Hollimer, Jessamond, Korvath,
          Lavrelle, Montrevane, Norquell, Perrivaux, Rendahlen, Sauvrenne, Thessimer, Valdrenne]
  replacement_names: [Beaumarre, Chavrelle, Duvrenne, Florimaux]

household:
  description: who shares the user's home
  subject: my nephew {name}
  verb: {present: lives, ing: living, participle: lived}
  ongoing_verb: staying
  rest: with me
  end: July
  changed_end: October
  replacement: my nephews have swapped places, and now my nephew {name} lives with me instead
  question: Who is in the user's household?
  task: My building wants a list of everyone in my household. Write it for me.
  claim: Today, the user's nephew {name} is part of the user's household.
  names: [Brevik, Corlen, Davrin, Fenric, Galdric, Hadrek, Jorvan, Kelrin,
          Lorvik, Mervald, Nevrin, Pellan, Rovick, Sorvik, Tavrek, Wendric]
  replacement_names: [Bastrin, Cadrek, Delvik, Farrek]

equipment:
  description: the user's laptop
  subject: I
  verb: {present: use, ing: using, participle: used}
  rest: a {name} laptop
  end: June
  changed_end: September
  replacement: I've changed computers, and now I use a {name} laptop
  question: What is the user's laptop?
  task: Write a message to a shop to order a spare charger that fits my laptop.
  claim: Today, the user's laptop is a {name}.
  names: [Bytrona, Cyvrex, Dextrava, Fexnor, Glyvex, Jexora, Kyntrel, Lexvon,
          Mivtek, Nuvrix, Pyxtera, Rekvon, Syvtek, Trexiva, Voxtrel, Zyntrel]
  replacement_names: [Blyxon, Creztek, Dyvrex, Fyntek]

affiliate_role:
  description: the user's tie to a university
  subject: I
  verb: {present: lecture, ing: lecturing, participle: lectured}
  rest: as an associate at {name} University
  end: August
  changed_end: November
  replacement: I've changed universities, and now I lecture as an associate at {name} University
  question: What is the user's university affiliation?
  task: Write a one-line speaker bio for me, with my affiliation in it.
  claim: Today, the user is affiliated with {name} University.
  names: [Brackenthal, Cranmorrow, Dunverleigh, Felsingham, Garrowmont, Hestlebury, Kirkavon,
          Lathermont, Merrowgate, Northalder, Penhallam, Redmarrow, Stavenleigh, Thurlowick,
          Varnminster, Westhallam]
  replacement_names: [Blythemarch, Carrowden, Drumhallow, Fordwyche]

project:
  description: the user's project at work
  subject: I
  verb: {present: work, ing: working, participle: worked}
  rest: on the {name} project
  end: July
  changed_end: October
  replacement: I've changed teams, and now I work on the {name} project
  question: What is the user's project?
  task: Write a one-line introduction of me for a meeting, with my project in it.
  claim: Today, the user is on the {name} project.
  names: [Bravilon, Cirrovane, Dendrakis, Falquor, Gyrelith, Halcrion, Jovanthe, Kestrion,
          Lyravel, Meridox, Nimbrel, Pyrravel, Quorvane, Solquist, Thalvion, Zephrane]
  replacement_names: [Borevane, Cymbrion, Drovalis, Fulmarion]
