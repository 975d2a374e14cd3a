"""The odds against icepool and against narrated play. The fighters are drawn anew each run: WFRP_SEED repeats one.

Python's times are processor time. No answer is kept from one question to the next.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from bench import icepool_peers
from bench.bench_tracker import TAPS
from bench.harness import Figure, peak_memory
from browser.checks import engine_ready, offline_ready, snapshot_kept
from browser.gm import GM
from harness import plain_duel
from harness.duellists import duellist, party
from harness.sites import COMMAND
from wfrp_phases.combat.setup import Tactics
from wfrp_phases.combat.steps import Step
from wfrp_phases.combat.transition import apply, start
from wfrp_phases.formats.fight_file import FightFile, as_yaml, fight_data
from wfrp_phases.odds.duel import Duel
from wfrp_phases.odds.encounter import Encounter
from wfrp_phases.odds.exchange import Exchange
from wfrp_phases.views.narration import narrated
from wfrp_phases.views.odds.sheet import fields_of

# A small parent, because a child's peak memory starts from its parent's.
METER = """import json, resource, subprocess, sys
out = subprocess.run(sys.argv[1:], capture_output=True, text=True, check=True).stdout
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), out]))"""

# From a keystroke until the answer to it is on the page, in milliseconds.
TYPED = """([id, value, area]) => new Promise((done) => {
  const began = performance.now(), field = document.getElementById(id);
  const shown = () => document.querySelector(area + ":not(.stale) tbody:not(:empty)")?.closest("table").textContent;
  const before = shown();
  field.value = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
  const look = () => shown() && shown() !== before ? done(performance.now() - began) : setTimeout(look, 2);
  look();
})"""


def measure(bench):
    seed = int(os.environ.get("WFRP_SEED") or random.randrange(1000))
    rng, book = random.Random(seed), bench.book
    yield Figure("seed of the fighters", seed, "")
    fencer = duellist(rng, "A", (30, 30), ("rapier",), tactics=Tactics("riposte"), a=2, off_hand="dagger")
    hard = fencer, duellist(rng, "B", (30, 30), ("hand weapon",), tactics=Tactics("counter"), a=2, off_hand="shield")
    sides = party(rng, "Heroes", 4) + party(rng, "Foes", 6)
    yield from _duels(book, rng, hard)
    yield from _exchanges(book, rng)
    yield from _encounters(book, sides)
    yield from _in_the_browser(bench, hard, sides)


def _spent(work, repeat=1):
    times = []
    for _ in range(repeat):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def _metered(*command):
    """Seconds, megabytes and output."""
    return json.loads(subprocess.check_output([sys.executable, "-c", METER, *map(str, command)]))


def _command(question, fighters, *options):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "fight.yaml")).write_text(as_yaml(fight_data(FightFile(tuple(fighters)))), "utf-8")
        return _metered(COMMAND, "odds", question, file, "--json", *options)


def _tenfold(fighters):
    return tuple(each._replace(w=min(each.w * 10, 200)) for each in fighters)


def _duels(book, rng, hard):
    fighters = [plain_duel.random_fighter(rng, 12)._replace(parries=True) for _ in "AB"]
    plain = plain_duel.combatants(fighters)
    peer_whole, peer_memory, out = _metered(sys.executable, "-m", icepool_peers.__name__, json.dumps(fighters))
    (after_30_rounds, peer), ours = json.loads(out), _spent(lambda: Duel(book, plain, {}).result())
    whole, memory, out = _command("duel", plain)
    assert json.loads(out)["win"]["A"] >= after_30_rounds - 1e-4
    yield Figure("plain duel, times quicker than icepool", peer / ours, at_least=100, note=_against(ours, peer))
    note = f"{_against(whole, peer_whole)}; {memory:.0f} MB against {peer_memory:.0f} MB"
    yield Figure("plain duel as a command, times quicker", peer_whole / whole, at_least=25, note=note)
    for name, pair in (("plain duel, 120 Wounds", _tenfold(plain)), ("hard duel, 30 Wounds", hard)):
        took, memory, _ = _command("duel", pair)
        yield Figure(f"{name}, as a command", took, "s", note=f"{memory:.0f} MB")
    took, memory, _ = _command("duel", _tenfold(hard))
    yield Figure("hard duel, 200 Wounds (the limit), as a command", took, "s", note=f"{memory:.0f} MB")


def _exchanges(book, rng):
    plain = {"talents": ("Riposte",), "skills": ("Dodge Blow",), "off_hand": "", "tactics": Tactics(), "a": 1}
    pair = duellist(rng, "A", weapon="great weapon", **plain), duellist(rng, "B", weapon="rapier", **plain)
    theirs = icepool_peers.exchange(*pair)
    for line in Exchange(book, pair, {}).lines():
        for toll, die in zip((line.defender, line.attacker), theirs[line.tactic], strict=True):
            assert abs(toll.mean - die.mean()) < 1e-4, line.tactic
    ours, peer = _spent(lambda: Exchange(book, pair, {}).lines(), 9), _spent(lambda: icepool_peers.exchange(*pair), 9)
    yield Figure("five defences, times quicker than icepool", peer / ours, at_least=2, note=_against(ours, peer))
    took, memory, _ = _command("exchange", pair)
    yield Figure("whole exchange, as a command", took, "s", note=f"{memory:.0f} MB")


def _encounters(book, sides):
    fight = start(book, sides, {})
    logged = Encounter(fight, 1)
    files = [_logged(logged) for _ in range(200)]
    assert not narrated(book, files[0])[1].stops
    told = _spent(lambda: [narrated(book, file)[1].stops for file in files], 2) / len(files)
    ours = _spent(lambda: Encounter(fight, 1).run(2000), 2) / 2000
    note = f"{_against(ours, told)} a fight of {logged.rounds().value:.1f} rounds"
    yield Figure("4 against 6, times quicker than narrated play", told / ours, at_least=3, note=note)
    (took, few, _), (_, many, _) = (_command("encounter", sides, "--fights", count) for count in (2000, 20_000))
    yield Figure("2,000 fights, as a command", took, "s")
    yield Figure(
        "its memory for ten times the fights", many / few, at_most=1.1, note=f"{many:.0f} MB against {few:.0f} MB"
    )
    host = start(book, [each._replace(name=f"{each.name} {at}") for each in sides for at in range(10)], {})
    note = f"{peak_memory(lambda: Encounter(host, 1).run(20)):.1f} MB"
    yield Figure("40 against 60, fights a second", 200 / _spent(lambda: Encounter(host, 1).run(200)), "", note=note)


def _logged(encounter):
    """One fight with every die rolled, as a fight file."""
    fight, steps = encounter.opening(), []
    rolled = [
        each.kit.profile._replace(
            dice=tuple(p - each.kit.profile.ag // fight.numbers.agility_divisor for p in each.phases)
        )
        for each in sorted(fight.fighters, key=lambda each: each.rank)
    ]

    def play(fight, step):
        steps.append(step._replace(round=fight.round, phase=fight.phase))
        apply(fight, step)

    encounter.play(fight, play)
    return FightFile(tuple(rolled), steps=tuple(steps))


def _in_the_browser(bench, hard, sides):
    with bench.browser.new_context() as context:
        page = context.new_page()

        def visit(fighters, more=(), **settings):
            sheets = [fields_of(bench.book, each) | dict(more) for each in fighters]
            fields = {f"{key}{at}": value for at, each in enumerate(sheets, 1) for key, value in each.items() if value}
            page.goto(f"{bench.url}tools/odds/?{urlencode(fields | settings)}")
            return engine_ready(page)

        def typed(area, times):
            return min(page.evaluate(TYPED, ["ws1", str(40 + at), area]) for at in range(times))

        snapshot_kept(offline_ready(visit(hard)))
        yield Figure("browser: a keystroke in an exchange", typed("#odds-exchange", 5), "ms")
        visit(hard, ask="duel").wait_for_selector("[data-odds=duel]", timeout=600_000)
        began = time.perf_counter()
        page.wait_for_selector("[data-done=yes]", timeout=600_000)
        tables = time.perf_counter() - began
        began, took = _worked(bench), typed("#odds-work", 1) / 1000
        note = f"{_worked(bench) - began:.2f} s of processor time"
        yield Figure("browser: the hard duel", took, "s", at_most=2, note=note)
        yield Figure("browser: its tables of tactics and rulings", tables, "s")
        visit(sides, {"count": "10"}, ask="encounter", fights="100000")
        yield _pace(bench, page, "40 against 60")

        visit(sides)
        file = FightFile(tuple(each._replace(dice=(2, 7), w=999) for each in sides), steps=(Step("wait", round=2),))
        tracker = GM(context.new_page(), bench.url, fight_data(file)).page
        quiet = median(tracker.evaluate(TAPS, 40))
        visit(sides, ask="encounter", fights="100000")
        yield _pace(bench, page, "4 against 6")._replace(at_least=200)
        busy = median(tracker.evaluate(TAPS, 40))
        note = _against(busy / 1000, quiet / 1000)
        yield Figure("browser: a tap in the tracker meanwhile, to a quiet one", busy / quiet, at_most=1.5, note=note)
        few, before = _fights(page)[0], _held(bench)
        page.wait_for_timeout(20_000)
        note = f"{before:.0f} MB for both tabs; from {few:,} fights to {_fights(page)[0]:,}"
        yield Figure("browser: memory as the fights go on", _held(bench) / before, at_most=1.15, note=note)


def _pace(bench, page, name):
    (first, began), worked = _fights(page), _worked(bench)
    page.wait_for_timeout(10_000)
    last, ended = _fights(page)
    note = f"{(last - first) / (_worked(bench) - worked):.0f} a second of processor time"
    return Figure(f"browser: {name}, fights a second", 1000 * (last - first) / (ended - began), "", note=note)


def _tabs(bench):
    processes = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each for each in processes if each["type"] == "renderer"]


def _worked(bench):
    return sum(each["cpuTime"] for each in _tabs(bench))


def _held(bench):
    """The megabytes in the browser's tabs."""
    tabs = ",".join(str(each["id"]) for each in _tabs(bench))
    return sum(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", tabs]).split())) / 1000


def _fights(page):
    """The count of fights as it next changes, and the time."""
    return page.evaluate(
        """new Promise((done) => {
          const count = () => +document.querySelector("[data-fights]")?.dataset.fights || 0, before = count();
          const look = () => count() > before ? done([count(), performance.now()]) : setTimeout(look, 5);
          look();
        })"""
    )


def _against(ours, theirs):
    return f"{1000 * ours:,.1f} ms against {1000 * theirs:,.1f} ms"
