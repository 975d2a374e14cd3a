"""The phase calculator, a worked example and Can I?: one answer, at the usual size and at ten times that."""

from bench.harness import Figure, peak_memory, seconds
from browser.checks import offline_ready, snapshot_kept
from wfrp_phases.formats.examples import check_examples
from wfrp_phases.formats.fight_file import fight_data
from wfrp_phases.site import PROJECT
from wfrp_phases.views.can_i.arguments import arguments_html, read_topics
from wfrp_phases.views.tool import Ask, consult

# From a change of input to the frame after the answer is on the page.
TYPE = """async ([selector, value]) => {
  const box = document.querySelector(selector), start = performance.now();
  const shown = new Promise((done) => new MutationObserver((_, watcher) => done(watcher.disconnect()))
    .observe(document.querySelector("[data-view]"), {subtree: true, childList: true, characterData: true}));
  box.value = value;
  box.dispatchEvent(new Event("input", {bubbles: true}));
  await shown;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def measure(bench):
    book = bench.book
    bruno = check_examples(book, PROJECT / "rules/examples")["bruno"]
    topics = read_topics(book, PROJECT / "rules/arguments")
    for name, size, work in (
        ("phase list", "12 combatants", lambda times: _asking("phases", Ask(book, _line_up(12 * times)))),
        ("example, changed", "Bruno", lambda times: _asking("example", _rounds(book, bruno, times))),
        ("common arguments", "the whole list", lambda times: lambda: arguments_html(book, topics * times, {})),
    ):
        small, large = seconds(work(1), 3), seconds(work(10), 3)
        yield Figure(name, small * 1000, "ms", note=size)
        note = f"{large * 1000:.0f} ms, {peak_memory(work(10)):.1f} MB"
        yield Figure(f"{name}, ten times the size", large / small, at_most=20, note=note)  # linear, with room for noise
    moment = Ask(book, {"off-hand": "shield", "dodge-blow": "yes", "fortune": "1"})
    yield Figure("Can I?, every option under every switch", seconds(_asking("can-i", moment)) * 1000, "ms")

    query = "&".join(f"{key}={value}" for key, value in _line_up(12).items())
    with bench.browser.new_context() as context:
        page = context.new_page()
        for name, path, box in (
            ("phase list", f"tools/phases/?{query}", "#die1-1"),
            ("example", "examples/bruno/", "#in-s1-roll"),
            ("Can I?", "tools/can-i/?now=9", "#in-ws"),
        ):
            page.goto(bench.url + path)
            snapshot_kept(offline_ready(page))
            times = sorted(page.evaluate(TYPE, [box, str(3 + turn % 5)]) for turn in range(11))
            yield Figure(f"{name}, from typing to paint in Chromium", times[len(times) // 2], "ms", note="median")


def _asking(tool, ask):
    return lambda: consult(tool, ask)


def _line_up(size):
    lines = (
        {f"who{n}": f"Orc{n}", f"ag{n}": str(20 + n % 40), f"dice{n}": f"{n % 10 + 1},{n * 7 % 10 + 1}"}
        for n in range(1, size + 1)
    )
    return {key: value for line in lines for key, value in line.items()}


def _rounds(book, file, rounds):
    """The same steps, round after round, for a hero with the Wounds to last."""
    first, *rest = file.steps
    steps = tuple(step for round_ in range(1, rounds + 1) for step in (first._replace(round=round_), *rest))
    fight = file._replace(steps=steps, combatants=tuple(each._replace(w=500) for each in file.combatants))
    return Ask(book, {"bruno-off-hand": "none"}, data={"fight": fight_data(fight), "switches": []})
