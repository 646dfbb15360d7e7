from zipfile import ZipFile

import pytest

from pyrules.cli import install, main, play


@pytest.fixture(autouse=True)
def built(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("built")
    with ZipFile(folder / "module.zip", "w") as module:
        module.writestr("module.json", "new")
    (folder / "foreboding.html").write_text("new")
    for command in (install, play):
        monkeypatch.setattr(command, "built", folder.joinpath)
    return folder


@pytest.mark.parametrize("given", ["", "Data", "Data/modules"])
def test_install_replaces_an_older_version_and_nothing_else(tmp_path, given):
    modules = tmp_path / "Data" / "modules"
    for name in ("foreboding", "other"):
        (modules / name).mkdir(parents=True)
        (modules / name / "old.js").touch()
    assert main(["install", str(tmp_path / given)]) == 0
    left = {path.relative_to(modules).as_posix() for path in modules.rglob("*")}
    assert left == {"foreboding", "foreboding/module.json", "other", "other/old.js"}


def test_install_refuses_a_folder_that_is_not_there(tmp_path, capsys):
    assert main(["install", str(tmp_path / "typo")]) == 2
    assert "There is no folder" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_install_spares_a_checkout(tmp_path, capsys):
    history = tmp_path / "Data/modules/foreboding/.git"
    history.mkdir(parents=True)
    assert main(["install", str(tmp_path)]) == 2
    assert "git checkout" in capsys.readouterr().err
    assert history.exists()


def test_a_failed_install_keeps_the_older_version(tmp_path, built):
    assert main(["install", str(tmp_path)]) == 0
    (built / "module.zip").write_text("cut off")
    assert main(["install", str(tmp_path)]) == 2
    assert (tmp_path / "Data/modules/foreboding/module.json").read_text() == "new"


def test_play_updates_the_page_in_place_and_says_where_it_is(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("webbrowser.open", lambda url: False)
    page = tmp_path / "Foreboding" / "foreboding.html"
    page.parent.mkdir()
    page.write_text("old")
    assert main(["play"]) == 0
    assert page.read_text() == "new"
    assert f"Open this file in one: {page}" in capsys.readouterr().out
