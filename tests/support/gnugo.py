"""GNU Go over GTP, as an oracle and an opponent."""

import subprocess
from itertools import takewhile

FLAGS = (
    "--mode gtp --level 10 --chinese-rules --positional-superko --capture-all-dead --never-resign"
)


class Gtp(subprocess.Popen):
    def __init__(self, command, **options):
        pipe = subprocess.PIPE
        super().__init__(command, stdin=pipe, stdout=pipe, text=True, **options)

    def ask(self, command):
        print(command, file=self.stdin, flush=True)
        answer = "".join(takewhile(str.strip, self.stdout))
        if not answer:
            raise EOFError(f"{self.args[0]} crashed at {command}")
        assert answer.startswith("="), f"{command}: {answer}"
        return answer[1:].strip()


class GnuGo(Gtp):
    def __init__(self, program, size, seed=1, flags=FLAGS):
        command = [
            program,
            *flags.split(),
            "--boardsize",
            str(size),
            "--komi",
            "7.5",
            "--seed",
            str(seed),
        ]
        super().__init__(command)
