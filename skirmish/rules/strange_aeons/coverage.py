"""What the lab counts of `strange-aeons`."""

from skirmish.rules.coverage import shooting, testing
from skirmish.rules.light.sight import Reason
from skirmish.rules.strange_aeons.flashlight import BATTERY
from skirmish.rules.strange_aeons.stumbling import STUMBLE

COVERAGE = (
    shooting("Dim target", "shots at a lit model that kept its save", Reason.DIM),
    shooting("Carried light", "shots that ignored darkness by a light in hand", Reason.CARRIES_LIGHT),
    testing(STUMBLE, "tests", "falls", matters_on_a_pass=False),
    testing(BATTERY, "rolls", "dead flashlights", matters_on_a_pass=False),
)
