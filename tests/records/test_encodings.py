"""A guessed encoding may be wrong, and must then do no harm."""

import chardet
import pytest

import plyglass
from plyglass.records.collection import NeedsUtf8, save_game
from plyglass.records.formats import game_text

WESTERN = '[White "Muñoz"]\n[Black "Lagrève"]\n\n1. e4 e5 *\n'


def save(path, record, comment, **terms):
    reading = record.read()
    reading.root.comment += comment
    text = game_text(reading.root, reading.tags)
    terms = {"replacing": record.identity, "read_as": record.encoding.name} | terms
    return save_game(path, record.start.game.name, text, **terms)


@pytest.fixture
def western(tmp_path):
    path = tmp_path / "old.pgn"
    path.write_bytes(f"{WESTERN}\n{WESTERN}".encode("cp1252"))
    return path


def test_the_guess_is_one_call_of_chardet_and_nothing_else(western, monkeypatch):
    calls = []
    answer = {"encoding": "cp1251"}
    monkeypatch.setattr(chardet, "detect", lambda data, **_: calls.append(data) or answer)
    first, _ = plyglass.read_games(western)
    assert calls == [western.read_bytes()]
    assert first.encoding == ("cp1251", "guessed")
    assert dict(first.tags)["White"] == "Muсoz"


def test_a_declared_encoding_is_not_guessed_at(tmp_path, monkeypatch):
    monkeypatch.delattr(chardet, "detect")
    path = tmp_path / "a.sgf"
    path.write_bytes("(;CA[windows-1254]PB[Yılmaz];B[aa])".encode("cp1254"))
    assert plyglass.read_games(path)[0].name == "Game 1 (Yılmaz)"
    for encoding in ("utf-8-sig", "utf-16", "utf-32"):
        path.write_bytes("(;PB[Yılmaz];B[aa])".encode(encoding))
        assert plyglass.read_games(path)[0].name == "Game 1 (Yılmaz)"


@pytest.mark.parametrize("wrong", ["cp1250", "cp1251", "cp874", "utf-8", "gb18030", "cp932"])
def test_untouched_text_goes_back_as_it_came(western, wrong):
    record = plyglass.read_games(western, wrong)[0]
    saved = save(western, record, "one")
    save(western, saved, " two")
    first, second = plyglass.read_games(western, "cp1252")
    assert first.read().root.comment == "one two"
    assert (first.name, second.text) == ("Game 1 (Muñoz – Lagrève)", WESTERN)


def test_a_copy_in_a_new_file_has_the_same_bytes(western):
    copy = western.with_name("copy.pgn")
    save(copy, plyglass.read_games(western, "cp1250")[0], "", replacing="")
    assert "Muñoz".encode("cp1252") in copy.read_bytes()


@pytest.mark.parametrize("terms", [{}, {"replacing": ""}], ids=["in place", "at the end"])
def test_a_guessed_file_changes_its_encoding_only_by_agreement(western, terms):
    before = western.read_bytes()
    record = plyglass.read_games(western)[0]
    with pytest.raises(NeedsUtf8) as need:
        save(western, record, "e4 → e5", **terms)
    assert (need.value.letters, western.read_bytes()) == ("→", before)
    save(western, record, "e4 → e5", may_convert=True, **terms)
    text = western.read_text("utf-8")
    assert text.count(dict(record.tags)["White"]) == (3 if terms else 2)
    assert "e4 → e5" in text


def test_a_guessed_game_of_go_asks_too_and_then_declares_itself(tmp_path):
    path = tmp_path / "two.sgf"
    other = "(;PB[Хороший ход];B[bb])".encode("cp1251")
    path.write_bytes(other + other)
    record = plyglass.read_games(path)[0]
    with pytest.raises(NeedsUtf8):
        save(path, record, "이세돌")
    save(path, record, "이세돌", may_convert=True)
    first, second = plyglass.read_games(path)
    assert (first.encoding, first.read().root.comment) == (("utf-8", "declared"), "이세돌")
    assert (second.name, path.read_bytes().endswith(other)) == ("Game 2 (Хороший ход)", True)


def test_a_plain_file_takes_any_letter_without_a_question(tmp_path):
    path = tmp_path / "plain.pgn"
    path.write_text("1. e4 *")
    save(path, plyglass.read_games(path)[0], "→", read_as="")
    assert "{→}" in path.read_text("utf-8")


@pytest.mark.parametrize("name", ["latin-99", "base64", 7])
def test_an_unknown_encoding_is_named(western, name):
    with pytest.raises(plyglass.InputError, match="no encoding called"):
        plyglass.read_games(western, name)


@pytest.mark.parametrize(("page", "name"), [("cp1252", "Muñoz"), ("cp1254", "Yılmaz")])
def test_the_samples_keep_their_bytes(samples, tmp_path, page, name):
    path = tmp_path / "a.pgn"
    path.write_bytes((samples / f"awkward-2/guess-{page}.pgn").read_bytes())
    (record,) = plyglass.read_games(path)
    with pytest.raises(NeedsUtf8):
        save(path, record, "→")
    save(path, record, "good")
    assert name.encode(page) in path.read_bytes()
