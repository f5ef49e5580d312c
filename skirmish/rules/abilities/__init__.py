"""House rules as data: a trigger, conditions and effects."""
