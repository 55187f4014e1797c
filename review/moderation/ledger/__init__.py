"""The verdict log, and the groups and states that follow from it."""
