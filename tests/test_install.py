"""The built wheel, away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.browser.launch import serving

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_file_and_serves_a_playable_game(player, tmp_path):
    uv = Path(sys.executable).with_name("uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        packed = set(wheel.namelist())
    source = (path for path in (ROOT / "src").rglob("*.*") if "__pycache__" not in path.parts)
    assert {path.relative_to(ROOT / "src").as_posix() for path in source} <= packed

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    with serving(tmp_path / "data", cwd=tmp_path, env=environment) as player.site:
        player.open("la-belle-lucie?deal=24").click("t18")
        assert player.moves == ["t18-f1"]
        player.page.close()
