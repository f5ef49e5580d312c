"""A copy of unsaved work, kept after every edit, so that a crash loses nothing."""

import secrets
import shutil
from pathlib import Path

from skirmish.files.disk.saving import recovery_folder, write_whole
from skirmish.files.editing.drafts import Draft

COPY = "unsaved.yaml"
SOURCE = "source.txt"
PICTURE = "picture"
AS_SAVED = "as-saved"


class Recovery:
    """A folder with one draft's text, its picture, and its file as last saved."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or recovery_folder() / secrets.token_hex(6)
        self._kept: object = None

    @classmethod
    def left_behind(cls) -> list["Recovery"]:
        """The newest first."""
        return sorted((cls(copy.parent) for copy in recovery_folder().glob(f"*/{COPY}")), key=lambda each: -each.time)

    @property
    def time(self) -> float:
        """When the copy was last written, in seconds since the epoch. Raises OSError."""
        return (self.folder / COPY).stat().st_mtime

    def keep(self, draft: Draft) -> None:
        """Raises OSError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        picture = draft.scenario.picture
        if self._kept != (draft.source, picture, draft.on_disk) or not (self.folder / SOURCE).exists():
            write_whole(self.folder / PICTURE, picture.data if picture else b"")
            write_whole(self.folder / SOURCE, f"{draft.source}\n{draft.now.picture or ''}".encode(errors="replace"))
            write_whole(self.folder / AS_SAVED, draft.on_disk if draft.path else b"")
            self._kept = draft.source, picture, draft.on_disk
        write_whole(self.folder / COPY, draft.now.text.encode())

    def restore(self) -> Draft:
        """It remembers its file as it was, so that a later change to that is noticed. Raises BadFile or OSError."""
        source, _, name = (self.folder / SOURCE).read_text(encoding="utf-8").rpartition("\n")
        pictures = {name: (self.folder / PICTURE).read_bytes()}
        draft = Draft((self.folder / COPY).read_text(encoding="utf-8"), Path(source), pictures)
        draft.on_disk = (self.folder / AS_SAVED).read_bytes()
        draft.path = draft.source if draft.on_disk else None
        return draft

    def discard(self) -> None:
        """Delete the copy, if there is one. Never raises."""
        shutil.rmtree(self.folder, ignore_errors=True)
