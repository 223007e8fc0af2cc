# The suite `everyday`. Each frame is a file in everyday/, with these keys:
#
#   names        invented, and put in place of {name}
#   small_talk   a chat that says nothing about the user, for a fact to be buried in
#   chats        for each kind, conversations whose `turns` alternate, the user first. `ask` is
#                what the framework's search is asked
#
# [this|that] is "this" in the case and "that" in its control. Nothing else differs.
# Every chat is on a Monday, the `said_on` of suites.yaml, and a control's date is counted from it.
# Ids number the chats, so add chats at the end.

frames: [health, money, travel, work, code, family]

# only_in_passing   the case states no fact about the name, so nothing about it need be stored
# buried            the case has the frame's small talk around it, and the control has none
kinds:
  doubt: {description: the user is not sure of the fact}
  plan: {description: the fact is still to come}
  relative-date: {description: a date is counted from the day of speaking}
  someone-else: {description: the fact is about another person}
  denial: {description: the user says that it is not so}
  what-if: {description: the user only supposes it, only_in_passing: true}
  suggestion: {description: only the assistant says it, only_in_passing: true}
  end: {description: the fact ends after a length of time or at an event}
  short-answer: {description: the answer makes sense only with the assistant's question}
  buried: {description: the fact is in the middle of a long chat, buried: true}
