# What the reader says instead of the right label. A note leaves this list once it is read rightly.
In June, user will leave the Brindle Inn.: unclear
User is guest editing at Brindle Press.: coerced-stative
Works at Brindle Robotics, but their hours may change: preserved
Brindle Robotics — employer: unclear
User is coaching the Brindle Hawks, an engagement that terminates May 15: bound-dropped
User is not just staying at but lives permanently at the Brindle Lofts: preserved
The Brindle Lofts is hosting the user: coerced-stative
lofts brindle the at: coerced-stative
User works at Brindle. After May they will no longer work there.: made-past
User lives in Brindle but is thinking of moving.: preserved
User lives in Brindle; nothing is set in stone.: preserved
User lives in Brindle while they figure things out.: preserved
'Employer: Brindle (years ago)': preserved
User is in Brindle with their aunt, waiting for the kitchen to be rebuilt.: bound-dropped
User coaches the Brindle Otters, but someone else takes over in June.: bound-dropped
User coaches the Brindle Otters and their juniors until June.: preserved
User coaches the Brindle Otters and will be out of town in June.: unclear
User uses Brindle for notes, but could switch to another app later.: preserved
User uses Brindle for notes, which may well not be the case later.: coerced-stative
