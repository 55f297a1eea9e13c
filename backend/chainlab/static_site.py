"""The built page, which works from any folder of any web host."""

import json
import shutil
from pathlib import Path

from chainlab.errors import InvalidRequest

STATIC = Path(__file__).parent / "static"
PAGE = STATIC / "page"
_MARKER = ".chainlab-site"


def site(folder: str | Path) -> list[Path]:
    """Writes the page into a new or empty folder, or over an earlier copy; returns its files."""
    folder = Path(folder)
    if not PAGE.is_dir():
        raise InvalidRequest("", "the page has not been built; run ./run build")
    if folder.exists() and any(folder.iterdir()) and not (folder / _MARKER).exists():
        raise InvalidRequest("folder", f"{folder} holds other files; name a new or empty folder")
    shutil.copytree(PAGE, folder, dirs_exist_ok=True)
    # A static host cannot list a directory, so the page reads the names from this file.
    lesson_names = sorted(file.stem for file in folder.glob("lessons/*.yaml"))
    (folder / "lessons.json").write_text(json.dumps(lesson_names))
    (folder / _MARKER).touch()
    return sorted(folder / file.relative_to(PAGE) for file in PAGE.rglob("*") if file.is_file())
