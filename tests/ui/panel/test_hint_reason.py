import plyglass
from driving import HUMAN


def test_a_hint_comes_with_its_reason_and_facts(launch, qtbot):
    app = launch("chess", HUMAN, HUMAN)
    app.start_from(plyglass.position("chess", "r3k3/p6p/8/3N4/8/8/P4B1P/1R2K3 w - - 0 1"))
    app.press(app.commands.hint)
    why = app.panel.why
    qtbot.waitUntil(lambda: why.explanation is not None, timeout=20_000)
    assert why.sentence.text().startswith(app.controller.live.report.move)
    assert "the rook" in why.sentence.text()
    assert why.explanation.facts[0].cells
