"""The package installed in a clean environment, far from the checkout, and the site that it builds there."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browser.checks import engine_ready
from harness.host import Host
from harness.sites import build, run
from wfrp_phases.site import PROJECT, files_in


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_a_wheel(folder):
    call(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, PROJECT, cwd=folder)
    return next(folder.glob("*.whl"))


def from_a_git_url(folder):
    """A repository of the files as they stand, so that the test also covers what is not yet committed."""
    listed = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=PROJECT)
    for name in listed.split("\0"):
        if (PROJECT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, folder / name)
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All", cwd=folder)
    return f"git+{folder.as_uri()}"


def installed(package, folder):
    call(sys.executable, "-m", "venv", "venv", cwd=folder)
    call(folder / "venv/bin/pip", "install", "--no-compile", "-c", PROJECT / "requirements.txt", package, cwd=folder)
    return folder / "venv/bin/wfrp-phases"


def pages(site):
    return [file.relative_to(site) for file in files_in(site, "*.html")]


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_it_builds_the_whole_site_and_a_copy_that_its_workflow_can_build(source, tmp_path_factory, page, built_site):
    home = tmp_path_factory.mktemp("home")
    command = installed(source(tmp_path_factory.mktemp("package")), home)
    site = build(home, home / "site", command=command)
    assert pages(site) == pages(built_site)
    with Host({"/": site}) as host:
        page.goto(host.url() + "tools/phases/?ag=47&dice=2,9")
        expect(engine_ready(page).locator("#phases")).to_contain_text("13")
        page.close()

    assert run("new", "ours", cwd=home, command=command).returncode == 0
    call(command.with_name("pip"), "install", "--force-reinstall", "--no-deps", ".", cwd=home / "ours")
    assert run("check", cwd=home / "ours", command=command).returncode == 0
    assert pages(build(home / "ours", home / "ours/site", command=command)) == pages(built_site)
