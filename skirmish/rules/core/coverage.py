"""What the lab counts of light and sight, whichever modules are on."""

from skirmish.rules.coverage import shooting, testing
from skirmish.rules.light.sight import Reason

COVERAGE = (
    testing("Darkness save", "dice rolled", "wounds stopped", matters_on_a_pass=True),
    testing("Fog save", "dice rolled", "wounds stopped", matters_on_a_pass=True),
    shooting("Lit target", "shots at a model whose light cost it the save", Reason.LIT),
    shooting("Darkvision", "shots at the unlit by those who see in the dark", Reason.DARKVISION),
)
