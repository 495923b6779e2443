import plyglass
from driving import HUMAN
from plyglass.explain import budget

WALLS = "OX.XO.O/.XXXOOO/XX.XO.O/.XXXOOO/XX.XO.O/.XXXOOO/XX.XO.O O"


def test_the_review_follows_a_correction_of_the_dead_stones(launch, monkeypatch):
    monkeypatch.setattr(budget, "NODES", 5000)
    app = launch("go", HUMAN, HUMAN)
    app.start_from(plyglass.position("go", WALLS, komi=6.5))
    app.click("pass", "pass")
    app.controller.study(True)
    last = app.session.turns[-1]

    def reviewed_score():
        card = app.view.study.review
        app.wait(lambda: not card.is_running)
        if not last.judgement:
            card.toggle()
        app.wait(lambda: last.judgement and not card.is_running)
        return last.judgement.played.score

    assert reviewed_score() == 0.5
    app.click("A7")
    assert reviewed_score() == app.session.count.margin < 0
    app.session.editor.undo()
    assert reviewed_score() == 0.5
