import plyglass
from driving import HUMAN


def test_a_hint_comes_with_its_reason(launch, qtbot):
    app = launch("chess", HUMAN, HUMAN)
    app.start_from(plyglass.position("chess", "4k3/7p/8/3q4/8/2N5/7P/4K3 w - - 0 1"))
    app.press(app.commands.hint)
    sentence = app.panel.why.reason.sentence
    qtbot.waitUntil(lambda: "takes the undefended queen on d5" in sentence.text(), timeout=20_000)
