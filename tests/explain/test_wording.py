import pytest

import plyglass
from plyglass.explain.wording import who_leads


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (0, "The game is level"),
        (-0.05, "The game is about level"),
        (0.3, "White is slightly better"),
        (-1, "Black is better"),
        (4, "White is much better"),
    ],
)
def test_a_lead_in_pawns_is_put_as_a_player_would(score, words):
    assert who_leads(plyglass.position("chess"), score) == words
