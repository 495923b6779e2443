import threading

import pytest
from PySide6.QtCore import QObject

from plyglass.ui.common.request import Request, close_requests


@pytest.fixture
def owner(qapp):
    parent = QObject()
    yield parent
    close_requests(parent)


def until_stopped(limits, tell):
    while not limits.reached():
        threading.Event().wait(0.001)
    tell("late")
    return "stopped"


def test_progress_and_the_answer_arrive_in_order_on_the_window_thread(qtbot, owner):
    heard = []

    def hear(news):
        heard.append((news, threading.current_thread() is threading.main_thread()))

    def work(limits, tell):
        tell(1)
        return 2

    request = Request(owner)
    with qtbot.waitSignal(request.ended):
        request.ask(work, hear, hear)
    assert heard == [(1, True), (2, True)]
    assert request.is_idle


def test_asking_again_stops_the_work_before_and_drops_what_it_says(qtbot, owner):
    heard, request = [], Request(owner)
    request.ask(until_stopped, heard.append, heard.append)
    request.ask(lambda limits, tell: "fresh", heard.append)
    qtbot.waitUntil(lambda: request.is_idle)
    assert heard == ["fresh"]


def test_hurried_work_still_answers(qtbot, owner):
    heard, request = [], Request(owner)
    request.ask(until_stopped, heard.append)
    with qtbot.waitSignal(request.ended):
        request.hurry()
    assert heard == ["stopped"]


def test_a_failure_goes_to_its_callback(qtbot, owner):
    heard, request = [], Request(owner)
    with qtbot.waitSignal(request.ended):
        request.ask(lambda limits, tell: 1 / 0, on_failure=heard.append)
    assert [type(error) for error in heard] == [ZeroDivisionError]


def test_closing_the_owner_ends_its_work_and_takes_no_more(owner):
    request = Request(QObject(owner))
    request.ask(until_stopped)
    close_requests(owner)
    request.ask(until_stopped)
    assert request.is_idle and not request.is_pending
