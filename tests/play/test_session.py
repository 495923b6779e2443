import ast
from pathlib import Path

import pytest

import plyglass
from plyglass.play.changes import Change
from plyglass.play.seat import default_seats
from plyglass.play.session import Session

START = plyglass.position("connect4")


def test_it_says_what_changed():
    session = Session.at(START, seats := default_seats(START.game))
    session.changes.take()
    for deed, change in (
        (lambda: session.play("4"), Change.GAME | Change.SHOWN),
        (lambda: session.show(0, paused=True), Change.SHOWN),
        (lambda: session.play("4"), Change.SHOWN),
        (lambda: session.editor.write_comment(session.root, "Note"), Change.GAME),
        (lambda: session.set_seat(0, seats[1]), Change.SEATS | Change.SHOWN),
        (session.editor.promote, Change(0)),
    ):
        deed()
        assert session.changes.take() == change


def test_nothing_else_writes_to_it():
    with pytest.raises(AttributeError):
        Session.at(START).ply = 1
    trees = (ast.parse(f.read_bytes()) for f in Path(plyglass.__file__).parent.rglob("*.py"))
    written = [
        ast.unparse(node)
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store)
    ]
    assert [target for target in written if "session." in target.split("[")[0]] == []
