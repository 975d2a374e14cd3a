"""From a tap in the tracker to its paint, and what a step costs the engine, in random fights."""

import subprocess
from random import Random
from statistics import median

from bench.harness import Figure, peak_memory, seconds
from browser.checks import offline_ready, snapshot_kept
from browser.gm import GM
from harness.random_play import next_step, random_line_up
from wfrp_phases.combat.transition import apply, start, transition
from wfrp_phases.formats.fight_file import FightFile, as_yaml, fight_data, read_fight
from wfrp_phases.formats.replay import outcome

# Taps the red button, or the first that is allowed, and times each tap to the frame that shows its answer.
TAPS = """async (count) => {
  const tool = document.querySelector("[data-tool]"), times = [];
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (let tap = 0; tap < count; tap++) {
    const answered = new Promise((done) => new MutationObserver((_, observer) => {
      if (tool.ariaBusy === "false") { observer.disconnect(); done(); }
    }).observe(tool, {attributeFilter: ["aria-busy"]}));
    const start = performance.now();
    tool.querySelector("#row .primary[data-press^=choose], #choice-hold").click();
    await answered;
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}"""


def measure(bench):
    usual = _tap(bench, _fight(bench.book, 12, 200))
    yield Figure("tap to paint, 12 combatants, 200 steps in", usual, "ms", at_most=50)
    yield Figure("a fight ten times as long", _tap(bench, _fight(bench.book, 12, 2000)) / usual, at_most=1.5)
    yield Figure("ten times the combatants", _tap(bench, _fight(bench.book, 120, 200)) / usual, at_most=5)
    yield _memory_over_taps(bench)

    long = _fight(bench.book, 12, 5000)
    yield Figure(
        "an engine step in round 100, to round 1",
        _step(bench.book, long, 100) / _step(bench.book, long, 1),
        at_most=1.5,
    )
    texts = [as_yaml(fight_data(long._replace(steps=long.steps[:steps]))) for steps in (500, 5000)]
    replays = [lambda text=text: outcome(bench.book, read_fight(text, "", bench.book)) for text in texts]
    short, tenfold = (seconds(replay, 3) for replay in replays)
    note = f"{short * 1000:.0f} ms and {tenfold * 1000:.0f} ms; {peak_memory(replays[1]):.0f} MB"
    yield Figure("reading and playing 5,000 steps, to 500", tenfold / short, at_most=12, note=note)


def _fight(book, size, steps):
    rng = Random()
    line_up = random_line_up(book, {}, rng, size, wounds=999)
    fight, played = start(book, line_up, {}), []
    for _ in range(steps):
        played.append(next_step(fight, rng))
        apply(fight, played[-1])
    return FightFile(tuple(line_up), steps=tuple(played))


def _opened(bench, context, fight):
    page = GM(context.new_page(), bench.url, fight_data(fight)).page
    return snapshot_kept(offline_ready(page))  # both are made in the background, once


def _tap(bench, fight):
    with bench.browser.new_context(viewport={"width": 360, "height": 740}, is_mobile=True) as context:
        return median(_opened(bench, context, fight).evaluate(TAPS, 60))


def _memory_over_taps(bench):
    def resident(page):
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        processes = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        tabs = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")
        return max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", tabs]).split())) / 1000

    with bench.browser.new_context() as context:
        page = _opened(bench, context, _fight(bench.book, 12, 10))
        page.evaluate(TAPS, 200)
        before = resident(page)
        page.evaluate(TAPS, 1000)
        after = resident(page)
    return Figure(
        "the tab's memory after 1,000 taps, to before",
        after / before,
        at_most=1.1,
        note=f"{before:.0f} MB to {after:.0f} MB",
    )


def _step(book, file, round_):
    """The mean time of a narrated step, over five rounds."""
    fight, moves = start(book, file.combatants, {}), []
    for step in file.steps:
        if round_ <= fight.round < round_ + 5:
            moves.append((fight, step))
        fight = transition(fight, step)[0]
    return seconds(lambda: [transition(*move) for move in moves], 15) / len(moves)
