"""The scenario format: its keys, and reading them into a `Scenario`."""
