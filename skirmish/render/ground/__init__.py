"""The ground and its terrain, painted once and then lit."""
