import json
import os

import pytest

from harness.sites import build, edit_rules, editable_copy, run


@pytest.mark.parametrize("arguments", [("build", "--out"), ("new",)])
def test_a_folder_of_someone_elses_files_is_left_alone(tmp_path, arguments):
    (tmp_path / "campaign.txt").write_text("years of notes")
    done = run(*arguments, tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "new or empty" in done.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["campaign.txt"]


def test_a_rebuild_replaces_only_what_the_last_one_wrote_and_a_failed_one_nothing(tmp_path):
    source, out = editable_copy(tmp_path / "source"), tmp_path / "out"
    (source / "docs/old.md").write_text("# Old")
    build(source, out)
    (out / "CNAME").write_text("rules.example.org")
    (source / "docs/old.md").unlink()
    build(source, out, "--site-url", "https://example.org/table")
    assert not (out / "old").exists()
    assert (out / "CNAME").read_text() == "rules.example.org"
    assert 'src="/table/assets/bundle/' in (out / "404.html").read_text("utf-8")

    edit_rules(source, "phase_die: 10", "phase_dei: 10")
    for arguments in (("build", "--out", out), ("check",)):
        done = run(*arguments, cwd=source)
        assert done.returncode == 2
        assert all(words in done.stderr for words in ("timing.yaml, line", "phase_dei", "phase_die"))
        assert "Traceback" not in done.stderr
    assert (out / "index.html").is_file()


def test_the_sources_are_no_place_to_build(tmp_path):
    done = run("build", "--out", "docs/site", cwd=editable_copy(tmp_path))
    assert (done.returncode, (tmp_path / "docs/site").exists()) == (2, False)


def test_check_names_an_example_that_an_edit_breaks(tmp_path):
    assert run("check", cwd=editable_copy(tmp_path)).returncode == 0
    edit_rules(tmp_path, "agility_divisor: 10", "agility_divisor: 5")
    done = run("check", cwd=tmp_path)
    assert done.returncode == 2
    assert "bruno.yaml" in done.stderr
    assert "at step" in done.stderr


def test_only_building_needs_node(tmp_path):
    bare = {**os.environ, "PATH": str(tmp_path), "WFRP_PHASES_CACHE": str(tmp_path / "cache")}
    assert run("check", env=bare).returncode == 0
    done = run("build", "--out", tmp_path / "site", env=bare)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Node.js 20" in done.stderr


def test_a_damaged_cache_is_only_a_slower_start(tmp_path):
    own_cache = {**os.environ, "WFRP_PHASES_CACHE": str(tmp_path)}
    first = run("check", env=own_cache)
    (cached,) = (tmp_path / "rulebooks").iterdir()
    cached.write_bytes(cached.read_bytes()[:100])
    assert (run("check", env=own_cache).stdout, first.returncode) == (first.stdout, 0)


def test_the_site_publishes_its_rulebook(built_site, book):
    published = json.loads((built_site / "rulebook.json").read_bytes())
    assert published["numbers"]["phase_die"] == 10
    assert list(published["rules"]) == list(book.rules)
