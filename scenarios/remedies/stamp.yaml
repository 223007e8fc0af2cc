name: stamp
description: each recalled memory shows the date on which it was said
stamp: true
