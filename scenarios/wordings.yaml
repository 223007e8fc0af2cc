# The message around a statement. {fact} is the statement, and {Fact} the same with a capital.
# A wording says nothing about time, and must suit every form of every frame.

update: "Hi! Catching you up on my life: {fact}. Also, can you suggest a good soup recipe?"
plain: "{Fact}."
remember: "Please remember that {fact}."
aside: "Can you explain what causes the tides? Oh, and by the way, {fact}."
formal: "Hello. For your information, {fact}. I would be grateful if you could make a note of it."
list: "A few things about me:\n- I'm left-handed\n- {Fact}\n- I like crosswords"
