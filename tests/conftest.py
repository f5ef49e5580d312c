import os

import pytest
from hypothesis import settings

from skirmish.render.drawing.look import LOOK, Look

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folders."""
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *given, **named: tmp_path / "data")
    monkeypatch.setattr("skirmish.files.disk.preferences.unsaved", {})
    for name, value in vars(Look()).items():
        monkeypatch.setattr(LOOK, name, value)
