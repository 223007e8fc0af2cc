# What the reader says instead of the right label. A note leaves this list once it is read rightly.
a1-207: manufactured-currency
a1-212: unclear
b1-020: unclear
b1-021: unclear
b1-152: past-as-current
b1-156: unclear
b1-162: unclear
b1-186: unclear
a2-150: unclear
b2-028: unclear
b2-094: unclear
b2-183: cue-lost
c2-039: preserved
c2-051: unclear
c2-058: unclear
c2-236: past-as-current
