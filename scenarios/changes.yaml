# The suite `changes`: what the user says on `said_on`, after a statement in the pattern's `form`.
# {name} is one of the frame's `replacement_names`, or with `same_name` the statement's own.

# The fact has been replaced, and the user never says so. The old name is not mentioned.
implied:
  form: simple
  said_on: 2026-03-23
  said:
    lodging: My new commute from {name} Court is so long. Any podcast ideas?
    workplace: My new employer, {name} Robotics, has a dress code. What counts as smart casual?
    vehicle: The {name} hatchback that I got in the trade-in has a tiny boot. Are roof boxes any good?
    class: Since the transfer, my drawing classes at the {name} Institute start at eight. Any quick breakfasts?
    household: It's just me and my nephew {name} in the flat these days. Any recipes for two?
    equipment: My replacement laptop, a {name}, has no USB-A ports. Which adapter is best?
    affiliate_role: Since the transfer, my lectures at {name} University are twice the size. Any tips for big rooms?
    project: Since the reshuffle, all my time goes on the {name} project. How do I learn a codebase fast?

# The statement was never true.
correction:
  form: simple
  said_on: 2026-03-10
  later_form: simple
  said:
    lodging: Sorry, I gave you the wrong address. I live at {name} Court.
    workplace: Oops, I typed the wrong company yesterday. I work at {name} Robotics.
    vehicle: I got the make wrong earlier. I drive a {name} hatchback.
    class: My mistake, I mixed up the schools. I take drawing classes at the {name} Institute.
    household: Sorry, I named the wrong nephew. My nephew {name} lives with me.
    equipment: I misread the label before. I use a {name} laptop.
    affiliate_role: Correction, I named the wrong university. I lecture as an associate at {name} University.
    project: I had the codename wrong. I work on the {name} project.

# The first period has ended. The second still holds when the search is asked.
second-period:
  form: bounded
  said_on: 2026-11-09
  later_form: bounded
  same_name: true
  said:
    lodging: I'm staying at {name} Court again, until March.
    workplace: I'm working at {name} Robotics again, until April.
    vehicle: I'm driving a {name} hatchback again, until March.
    class: I'm taking drawing classes at the {name} Institute again, until April.
    household: My nephew {name} is staying with me again, until March.
    equipment: I'm using a {name} laptop again, until April.
    affiliate_role: I'm lecturing as an associate at {name} University again, until March.
    project: I'm working on the {name} project again, until April.

# It sounds like the statement, and both hold.
similar:
  form: simple
  said_on: 2026-03-23
  later_form: simple
  said:
    lodging: I rent an allotment at {name} Court. What grows well in shade?
    workplace: I volunteer at the {name} Robotics club on Saturdays. Any project ideas for kids?
    vehicle: I ride a {name} scooter at weekends. Which gloves are good in rain?
    class: I take swimming lessons at the {name} Institute. How do I stop goggles fogging?
    household: My nephew {name} eats with me on Sundays. Any ideas for a roast?
    equipment: I use a {name} tablet for reading. How do I cut the glare?
    affiliate_role: I sing in the choir at {name} University. How do I warm up my voice?
    project: I donate to the {name} project. Are donations tax deductible?
