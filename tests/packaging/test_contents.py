import tomllib

import pytest

import contents
import lowest


def test_a_package_that_lacks_a_resource_fails_the_build():
    names = [f"x/{name}" for name in contents.resources()]
    assert {"x/lessons.toml", "x/fonts/OFL.txt"} <= set(names)
    contents.check_holds_resources("The wheel", names, "x/")
    names.remove("x/lessons.toml")
    with pytest.raises(SystemExit, match=r"The wheel lacks x/lessons\.toml"):
        contents.check_holds_resources("The wheel", names, "x/")


def test_the_lowest_run_pins_every_dependency():
    settings = tomllib.loads(lowest.pinned((contents.ROOT / "pyproject.toml").read_text("utf-8")))
    project = settings["project"]
    lists = settings["build-system"]["requires"], project["dependencies"]
    for requirements in (*lists, *project["optional-dependencies"].values()):
        assert [each for each in requirements if "==" not in each] == []
