import pytest
from PySide6.QtCore import Qt

import plyglass
from plyglass.files import text_in
from plyglass.records.saved_game import SavedGame
from plyglass.ui.lab import code_file
from plyglass.ui.storage import game_files
from plyglass.ui.storage.encodings import ConversionQuestion, EncodingChooser

GAME = '[Event "Open"]\n[White "Muñoz"]\n[Black "Lagrève"]\n\n1. e4 e5 *\n\n'


def shown(app, kind):
    def visible():
        return [each for each in app.window.findChildren(kind) if each.isVisible()]

    app.wait(visible)
    return visible()[0]


def choose(app, title):
    chooser = shown(app, EncodingChooser)
    (row,) = chooser.rows.findItems(title, Qt.MatchFlag.MatchContains)
    words = row.text(1)
    chooser.rows.setCurrentItem(row)
    chooser.accept()
    app.wait(lambda: not app.window.files.game_files.is_busy)
    return words


def comment_and_save(app, comment):
    app.view.study.notes.comment.setPlainText(comment)
    app.commands.save.trigger()
    app.window.disk.finish()


def test_a_guess_is_told_corrected_and_left_only_by_agreement(launch, tmp_path):
    app = launch("chess")
    path = tmp_path / "old.pgn"
    path.write_bytes(GAME.encode("cp1252"))
    app.window.open_file(path)
    assert "Plyglass guessed" in shown(app, EncodingChooser).heading.text()
    assert choose(app, "Windows-1251") == "Muсoz   Lagrиve"
    app.commands.encoding.trigger()
    assert choose(app, "Windows-1252") == "Muñoz   Lagrève"
    assert app.view.bottom_seat.person.text() == "Muñoz"
    assert SavedGame.of(app.session, app.controller.origin).restore()[1].encoding == "cp1252"

    comment_and_save(app, "très bien")
    saved = path.read_bytes()
    assert (saved.count(b"Mu\xf1oz"), saved.count(b"tr\xe8s bien")) == (1, 1)

    comment_and_save(app, "→")
    question = shown(app, ConversionQuestion)
    assert "Muñoz" in question.text()
    question.reject()
    assert path.read_bytes() == saved

    app.commands.save.trigger()
    shown(app, ConversionQuestion).convert.click()
    app.window.disk.finish()
    assert "{→}" in path.read_text("utf-8")
    comment_and_save(app, "→ ←")
    assert [game.name for game in plyglass.read_games(path)] == ["Game 1 (Muñoz – Lagrève)"]


def test_a_list_of_games_is_read_again_in_the_chosen_encoding(launch, tmp_path):
    app = launch("chess")
    path = tmp_path / "old.pgn"
    path.write_bytes(2 * GAME.encode("cp1252"))
    app.window.open_file(path)
    choose(app, "Windows-1251")
    assert app.window.files.game_files.game_list.records[1].name == "Game 2 (Muсoz – Lagrиve)"


def test_utf8_opens_without_a_word(launch, tmp_path):
    app = launch("chess")
    path = tmp_path / "new.pgn"
    path.write_text(GAME, "utf-8")
    app.window.open_file(path)
    app.wait(lambda: app.controller.origin.name)
    assert not app.window.findChildren(EncodingChooser)


def test_a_format_that_is_only_read_is_saved_in_a_new_file(launch, tmp_path, monkeypatch):
    app = launch("chess")
    path = tmp_path / "a.gib"
    gib = "\\HS\n\\[GAMEBLACKNAME=ann\\]\n\\HE\n\\GS\nSTO 0 2 1 15 15\n\\GE\n"
    path.write_text(gib)
    app.window.open_file(path)
    app.wait(lambda: app.controller.origin.name)
    monkeypatch.setattr(game_files, "ask_where", lambda *_, **__: tmp_path / "a.sgf")
    comment_and_save(app, "good")
    assert (plyglass.read_games(tmp_path / "a.sgf")[0].moves, path.read_text()) == (["Q4"], gib)


def test_the_labs_editor_keeps_a_guessed_encoding_too(tmp_path):
    path = tmp_path / "mine.py"
    written = "# Muñoz, Lagrève\n".encode("cp1252")
    path.write_bytes(written)
    shown_text = text_in(written)
    with pytest.raises(plyglass.InputError, match="left as it was"):
        code_file._write(path, f"{shown_text}# →", [shown_text])
    assert path.read_bytes() == written
    assert "→" in path.with_suffix(".py.utf8").read_text("utf-8")
    code_file._write(path, f"{shown_text}x = 1", [shown_text])
    assert path.read_bytes() == written + b"x = 1"


def test_choosing_another_encoding_keeps_unsaved_edits(launch, tmp_path):
    app = launch("chess")
    path = tmp_path / "old.pgn"
    path.write_bytes(GAME.replace("e5", "e5 {très}").encode("cp1252"))
    app.window.open_file(path)
    choose(app, "Windows-1251")
    app.view.study.notes.comment.setPlainText("trиs→ bien")
    app.controller.play("Nf3")
    app.commands.encoding.trigger()
    choose(app, "Windows-1252")
    assert (app.moves, app.session.turns[1].comment) == (["e4", "e5", "Nf3"], "très→ bien")
    assert app.session.changes.revision  # So the next file that is opened does not replace it.

    app.commands.save.trigger()
    shown(app, ConversionQuestion).convert.click()
    app.window.disk.finish()
    (saved,) = plyglass.read_games(path)
    assert (saved.name, saved.moves) == ("Game 1 (Muñoz – Lagrève)", ["e4", "e5", "Nf3"])


def test_edits_are_not_carried_into_a_game_that_has_taken_their_place(
    launch, tmp_path, monkeypatch
):
    told = []
    monkeypatch.setattr(game_files.safety, "tell", lambda window, text: told.append(text))
    app = launch("chess")
    path = tmp_path / "old.pgn"
    path.write_bytes(GAME.encode("cp1252"))
    app.window.open_file(path)
    choose(app, "Windows-1251")
    app.controller.play("Nf3")
    path.write_bytes((GAME.replace("e4 e5", "d4") + GAME).encode("cp1252"))
    app.commands.encoding.trigger()
    choose(app, "Windows-1252")
    assert (app.moves, told) == (["d4"], [game_files.EDITS_LEFT])
