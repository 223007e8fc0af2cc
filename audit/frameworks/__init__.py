"""From `mem0@2.0.19` to an environment, its back ends and its workers."""
