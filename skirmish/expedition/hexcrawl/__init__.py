"""The hexcrawl: a map, the weather, and what the party can carry."""
