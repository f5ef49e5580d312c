"""Users' commands and programs name the models of the bundled scenarios, so a released id stays."""

import pytest

import skirmish

RELEASED = {
    "batteries": "ada birch cole esme ivy keeper pike fang snap",
    "beacons": "ada birch cole gray dunn skerry pike quill orm",
    "chasm": "ada birch cole dunn hale gray mordant pike quill grub",
    "churchyard": "ada birch cole dunn esme finch gray mordant nettle orm pike quill grub scrape",
    "crypt": "abbot brand cray dace elm fenn gault hob ivy gnaw marrow prior verger scrape",
    "farm": "ada birch gray harrow wyn mordant nettle pike orm quill fang",
    "fog": "kit birch dunn esme mordant nettle orm brine wrack gill",
    "lane": "ada birch cole nettle orm grub",
    "last-stand": "major gray hale dunn esme fang gnaw barrow marrow snap wight thing",
    "ossuary": "aldous brida corvin dorrit sacristan gnaw marrow dean canon",
    "vigil": "ada birch dunn ivy mordant nettle orm pike grub scrape",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_bundled_scenario_keeps_the_ids_of_its_released_models(name):
    ids = {model.id for side in skirmish.load(name).sides for model in side.models}
    assert ids >= set(RELEASED[name].split())
