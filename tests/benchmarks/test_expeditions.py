"""Long runs of the bundled expeditions."""

from collections import Counter

import pytest

from skirmish.expedition.files.reader import load_expedition
from skirmish.files.bundled import EXPEDITIONS
from tests.expedition.accounts import audited


@pytest.mark.parametrize("name", EXPEDITIONS)
def test_200_runs_account_for_every_store(name):
    plan = load_expedition(name)
    endings = Counter(audited(plan, seed).ending for seed in range(200))
    print(f"\n{name}: {dict(endings)}")
    assert len(endings) == 3
