import pytest

from plyglass.players.submissions import find_submissions

SEARCH = "def search(position, depth): ..."
MOODLE = "Ann Lee_12_assignsubmission_file_"
NAMESAKE = "Ann Lee_13_assignsubmission_file_"
ATTEMPT = "attempt_2026-10-01-12-00-00"
NAMES = "---\nsubmission_7:\n  :submitters:\n  - :name: Ann\n    :sid: 1\n  - :name: Bo\n"
LATER = "attempt_2026-10-02-09-00-00"
AWKWARD_NAMES = """\
submission_1:
  :submitters:
  - :name: No
  :created_at: !ruby/object:ActiveSupport::TimeWithZone {utc: 2026-10-01}
submission_2:
  :submitters:
  - :sid: 7
    :name: "No"
submission_3:
  :submitters:
  - :name: 'C O''Three'
"""
LAYOUTS = {
    "flat": (
        {"ann.py": f"import util\n{SEARCH}", "util.py": "", "bo.py": "", "_x.py": "", "a.pdf": ""},
        [("ann", "ann.py"), ("bo", "bo.py")],
    ),
    "Moodle": (
        {
            f"{MOODLE}/hw/search.py": SEARCH,
            f"{MOODLE}/hw/test_it.py": "from search import search",
            f"{MOODLE}/env/pyvenv.cfg": "",
            f"{MOODLE}/env/other.py": SEARCH,
            f"__MACOSX/{MOODLE}/search.py": "",
            "Bo_13_assignsubmission_file_/hw.zip": "",
        },
        [("Ann Lee", f"{MOODLE}/hw/search.py"), ("Bo", "Bo_13_assignsubmission_file_/hw.zip")],
    ),
    "Canvas, within its own folder": (
        {
            "all/leeann_LATE_1_2_search-1.py": SEARCH,
            "all/leeann_LATE_1_3_board.py": "",
            "all/wubo_4_5_report.pdf": "",
        },
        [("leeann", "all/leeann_LATE_1_2_search-1.py"), ("wubo", "all/wubo_4_5_report.pdf")],
    ),
    "Blackboard": (
        {
            f"HW_2_alee_{ATTEMPT}_search.py": SEARCH,
            f"HW_2_alee_{ATTEMPT}_board.py": "",
            f"HW_2_alee_{ATTEMPT}.txt": "",
        },
        [("alee", f"HW_2_alee_{ATTEMPT}_search.py")],
    ),
    "two students of one name": (
        {f"{MOODLE}/s.py": SEARCH, f"{NAMESAKE}/board.py": "", f"{NAMESAKE}/search.py": ""},
        [("Ann Lee (12)", f"{MOODLE}/s.py"), ("Ann Lee (13)", f"{NAMESAKE}/search.py")],
    ),
    "Gradescope": (
        {
            "export/submission_7/search.py": SEARCH,
            "export/submission_8/search.py": "",
            "export/submission_metadata.yml": NAMES,
        },
        [
            ("Ann and Bo", "export/submission_7/search.py"),
            ("submission_8", "export/submission_8/search.py"),
        ],
    ),
    "sections": (
        {"a/ann/s.py": SEARCH, "a/bo/s.py": SEARCH, "a/cy/s.py": "", "b/di/s.py": SEARCH},
        [("ann", "a/ann/s.py"), ("bo", "a/bo/s.py"), ("cy", "a/cy/s.py"), ("b", "b/di/s.py")],
    ),
    "two files of one student": (
        {"ann/minimax.py": SEARCH, "ann/alpha_beta.py": SEARCH, "ann/test.py": ""},
        [("ann", "ann/alpha_beta.py")],
    ),
    "two searches in a subfolder": (
        {
            "ann/mine.py": SEARCH,
            "ann/other.py": SEARCH,
            "bo/search.py": SEARCH,
            "bo/old/search.py": SEARCH,
            "cy/v1/search.py": SEARCH,
            "cy/v2/search.py": SEARCH,
        },
        [("ann", "ann/mine.py"), ("bo", "bo/search.py"), ("cy", "cy/v2/search.py")],
    ),
    "two searches in every subfolder": (
        dict.fromkeys(["ann/fast.py", "ann/slow.py", "bo/fast.py", "bo/slow.py"], SEARCH),
        [("ann", "ann/fast.py"), ("bo", "bo/fast.py")],
    ),
    "a class of one, with two searches": (
        dict.fromkeys(["ann/fast.py", "ann/slow.py"], SEARCH),
        [("ann", "ann/fast.py")],
    ),
    "a class within one folder": (
        dict.fromkeys(["hw/ann.py", "hw/bo.py"], SEARCH),
        [("ann", "hw/ann.py"), ("bo", "hw/bo.py")],
    ),
    "sections of files, with one name in both": (
        dict.fromkeys(["mon/ann.py", "mon/bo.py", "tue/ann.py", "tue/cy.py"], SEARCH),
        [
            ("ann (mon)", "mon/ann.py"),
            ("bo", "mon/bo.py"),
            ("ann (tue)", "tue/ann.py"),
            ("cy", "tue/cy.py"),
        ],
    ),
    "data and a notebook beside the files": (
        {"ann.py": f"open('data/x.json')\n{SEARCH}", "ann.ipynb": "", "data/x.json": ""},
        [("ann", "ann.py")],
    ),
    "Moodle without folders": (
        {
            f"{MOODLE}search.py": SEARCH,
            f"{MOODLE}utils.py": "",
            "Ann Lee_12_assignsubmission_onlinetext_onlinetext.html": "",
            f"{NAMESAKE}notes.pdf": "",
        },
        [("Ann Lee (12)", f"{MOODLE}search.py"), ("Ann Lee (13)", f"{NAMESAKE}notes.pdf")],
    ),
    "Moodle's online text": (
        {
            f"{MOODLE}/search.py": SEARCH,
            "Ann Lee_12_assignsubmission_onlinetext_/onlinetext.html": "",
            "Bo_14_assignsubmission_onlinetext/onlinetext.html": "",
        },
        [("Ann Lee", f"{MOODLE}/search.py"), ("Bo", "Bo_14_assignsubmission_onlinetext")],
    ),
    "two attempts on Blackboard": (
        {f"HW_alee_{ATTEMPT}_search.py": SEARCH, f"HW_alee_{LATER}_search.py": SEARCH},
        [("alee", f"HW_alee_{LATER}_search.py")],
    ),
    "Gradescope's namesakes and quotes": (
        {f"submission_{n}/search.py": SEARCH for n in (1, 2, 3)}
        | {"submission_metadata.yml": AWKWARD_NAMES},
        [
            ("No (1)", "submission_1/search.py"),
            ("No (2)", "submission_2/search.py"),
            ("C O'Three", "submission_3/search.py"),
        ],
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_is_found_once(tmp_path, layout):
    files, expected = LAYOUTS[layout]
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    found = find_submissions(tmp_path, ("search",))
    assert [(each.student, each.name) for each in found] == expected
