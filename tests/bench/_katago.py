"""conda-forge's KataGo on one thread, as an opponent and as a judge."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
sys.path += [str(ROOT / "tests" / "support"), str(ROOT / "desktop")]
from gnugo import Gtp  # noqa: E402
from training.go.katago import LARGER, SMALLER, network_path, program  # noqa: E402

RULES = "chinese-ogs"  # By area, with positional superko.
OPPONENT = f"""
rules = {RULES}
numSearchThreads = 1
allowResignation = false
resignThreshold = -1
logAllGTPCommunication = false
logSearchInfo = false
"""
JUDGE = """
reportAnalysisWinratesAs = BLACK
numAnalysisThreads = 4
numSearchThreadsPerAnalysisThread = 1
nnMaxBatchSize = 4
maxBoardXSizeForNNBuffer = 9
maxBoardYSizeForNNBuffer = 9
"""


@contextmanager
def command(mode, network, settings, visits):
    shared = f"maxVisits = {visits}\nnumEigenThreadsPerModel = 1\nnnCacheSizePowerOfTwo = 17\n"
    with TemporaryDirectory() as folder:
        path = Path(folder, "katago.cfg")
        path.write_text(settings + shared, "utf-8")
        yield [program(), mode, "-model", str(network_path(network)), "-config", str(path)]


@contextmanager
def opponent(size, visits):
    """The smaller network, over GTP."""
    settings = f"{OPPONENT}defaultBoardSize = {size}\n"
    with (
        command("gtp", SMALLER, settings, visits) as words,
        Gtp(words, stderr=subprocess.DEVNULL) as engine,
    ):
        engine.ask("komi 7.5")
        yield engine


def black_leads(moves, visits):
    """By the larger network: before each move of a 9×9 game, and after the last."""
    query = {
        "id": "game",
        "moves": [["BW"[ply % 2], move] for ply, move in enumerate(moves)],
        "rules": RULES,
        "komi": 7.5,
        "boardXSize": 9,
        "boardYSize": 9,
        "analyzeTurns": list(range(len(moves) + 1)),
    }
    with command("analysis", LARGER, JUDGE, visits) as words:
        line = json.dumps(query) + "\n"
        output = subprocess.run(words, input=line, capture_output=True, text=True, check=True)
    answers = sorted(map(json.loads, output.stdout.splitlines()), key=lambda a: a["turnNumber"])
    return [answer["rootInfo"]["scoreLead"] for answer in answers]
