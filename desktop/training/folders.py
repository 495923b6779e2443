"""Where the labelled positions and the fitted weights are kept."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LABELS = ROOT / ".build" / "tuning"
WEIGHTS = ROOT / "resources" / "weights"


def network_file(name: str) -> Path:
    return WEIGHTS / f"{name}.network"
