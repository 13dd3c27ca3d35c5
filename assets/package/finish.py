"""Adds the licences of the crates, from `cargo metadata` on standard input, then archives."""

import json
import shutil
import sys
from pathlib import Path

PATTERNS = ["LICEN[CS]E*", "COPYING*", "NOTICE*", "fonts/*.txt"]


def main(folder: Path) -> None:
    crates = json.loads(sys.stdin.buffer.read())["packages"]
    with open(folder / "licences" / "crates.txt", "w", encoding="utf-8") as notices:
        for crate in (crate for crate in crates if crate["source"]):
            notices.write(f"\n==== {crate['name']} {crate['version']}: {crate['license']}\n\n")
            home = Path(crate["manifest_path"]).parent
            for file in (file for pattern in PATTERNS for file in sorted(home.glob(pattern))):
                if file.is_file():
                    notices.write(file.read_text(encoding="utf-8", errors="replace"))
    kind = "zip" if "windows" in folder.name else "gztar"
    print(shutil.make_archive(str(folder), kind, folder.parent, folder.name))


main(Path(sys.argv[1]))
