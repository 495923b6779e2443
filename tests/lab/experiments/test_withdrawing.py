from plyglass.engine.limits import Limits
from plyglass.games.registry import position
from plyglass.lab.experiments.tournament import MOST_OVERRUNS, Tournament
from plyglass.players.naming import read_players


def test_a_file_that_keeps_looping_gives_up_its_other_games(tmp_path):
    (tmp_path / "loop.py").write_text("def choose_move(position):\n    while True: pass")
    start = position("tictactoe")
    players = read_players([str(tmp_path / "loop.py"), "random"], start.game, None, 0.05)
    games = list(Tournament(players, [start] * 5).run(Limits(), workers=1))
    waited_for = [game for game in games if game.overran == 0]
    assert MOST_OVERRUNS <= len(waited_for) < len(games) == 10
    assert all(game.is_forfeit for game in games)
    assert "in a row" in games[-1].reason
