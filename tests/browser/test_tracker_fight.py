"""A three-round fight on a phone, each moment within the taps that a GM would put up with."""

from contextlib import contextmanager

from browser.gm import GM
from wfrp_phases.formats.fight_file import fight_data, fight_from, read_fight
from wfrp_phases.formats.replay import differences, outcome
from wfrp_phases.site import PROJECT


def test_the_whole_fight(book, phone, site_url):
    paper = read_fight((PROJECT / "tests/fixtures/format-1/fight.yaml").read_bytes(), "fight.yaml", book)
    gm = GM(phone, site_url, fight_data(paper._replace(steps=(), state={}))).tap("Start the fight")

    @contextmanager
    def within(taps):
        before = gm.taps
        yield
        assert gm.taps - before <= taps

    gm.sees("Inez is up").sees("Next: Arla", within=".tracker-top")
    with within(5):
        gm.roll(34, "G1").roll(6, "No defence")
    with within(4):
        gm.roll(41, "G4").sees("neither parried nor dodged").key(5).sees("empty", "Swift: 1 of 2", within="#ladder")
    with within(5):
        gm.roll(18, "Inez").sees("Uses the off-hand parry", "Costs phase 6, and locks through 6").roll(40, "Parry")
    with within(8):
        gm.roll(22, "Inez").sees("Parry 52%", "Riposte 30%", "Needs 23–52. Costs phase 6, and locks through 6")
        gm.roll(45, "Riposte").roll(71, "Parry").key(8)
    with within(1):
        gm.sees("Arla is up").tap("Reload")
    with within(4):
        gm.roll("09", "Inez").sees("has used the off-hand parry", "locked until phase 6").key(4)
    with within(10):
        gm.roll(20, "Pip").sees("Counter 45%: costs phase 8").roll(33, "Dodge and counter").roll(42, "Counter")
        gm.sees("G3 is flat-footed").roll(60, "Parry").key(9)
    gm.sees("Boss is up").sees("sacrificed: dodge blow", "sacrificed: counter", within="#ladder")
    with within(5):
        gm.roll(46, "Inez").sees("Boss attacks Inez", within="#undo").tap("Undo").roll(64, "Inez")
        gm.sees("can riposte only a hit")
    with within(2):
        gm.sees("G1 has A 1, and has no attack left").tap("Hold", "Move")
    with within(2):
        gm.tap("Hold").sees("G4 is up").tap("Move")
    with within(3):
        gm.sees("Arla has earned Swift Shooter").roll(77, "G4")
    with within(5):
        gm.roll(31, "Inez").sees("Costs next round’s phase 13").roll(12, "Parry")

    with within(1):
        gm.tap("Start round 2").sees("borrowed: parry", within="#ladder")
    with within(1):
        gm.tap("Reload")
    with within(2):
        gm.roll(55, "Attack").sees("G1 strikes at Inez and misses")
    with within(5):
        gm.roll(47, "Inez").sees("Riposte 5%").roll(80, "Parry").sees("already tried a defence").key(5)
    with within(10):
        gm.tap("Fortune", "7").sees("it becomes 20", "6 becomes 13", within=".sheet").tap("Raise phase 6")
        gm.sees("Inez is up").roll(29, "G1").roll(48, "Parry").key(7)
    with within(10):
        gm.tap("Kurt").sees("wipes the fortune boosts of Inez", within=".sheet")
        for name, dice in {"Kurt": 72, "Inez": 41, "Pip": 62, "Arla": 73, "Boss": 96, "G2": 84}.items():
            gm.fill(f"Phase dice for {name}", dice)
        gm.tap("Arrive, and all take new phases").sees("then 8, 5", within="#ladder")
    with within(6):
        gm.roll(23, "G4").key(6).roll(83, "Inez")
    with within(2):
        gm.tap("Move", "Hold").sees("Pip is holding")
    with within(6):
        gm.roll(38, "Pip").sees("The counter needs a second unspent action")
        assert gm.button("Allow anyway: Dodge and counter").is_visible()
        gm.roll(50, "Dodge")
    with within(5):
        gm.sees("Kurt is up").tap("−20").roll(19, "Pip").sees("neither parried nor dodged").key(3)
    with within(1):
        gm.tap("Hold")
    with within(1):
        assert gm.button("Move").get_attribute("aria-disabled") == "true"
        gm.tap("Reload")
    with within(6):
        gm.roll(15, "Inez").sees("Riposte 37%", "next round’s phase 8").roll(15, "Riposte").sees("A tie fails").key(2)

    gm.tap("Start round 3")
    with within(12):
        gm.tap("More", "Feint, hidden").roll(27, "Pip")
        assert "feint" not in phone.locator(".tracker").text_content().lower()
        gm.tap("Dodge and counter").sees("Boss was feinting").roll(44, "Dodge").sees("Counter 35%")
        gm.roll(30, "Counter").roll(24, "Dodge")
    with within(6):
        kurt_first = "Kurt" in phone.locator("#prompt").inner_text()  # they rolled off at Agility 41
        if kurt_first:
            gm.tap("Reload")
        gm.tap("−20").roll(33, "Boss").key(9)
        if not kurt_first:
            gm.tap("Reload")
        gm.sees("reload 1 of 2", within="#ladder")
    with within(5):
        gm.roll(11, "Inez").sees("Uses the off-hand parry", "locked until phase 8").roll(37, "Parry")
    with within(1):
        before = gm.ladder()
        assert gm.reload().sees("Inez parries", within="#undo").ladder() == before
    with within(3):
        gm.tap("Reload").rung("Pip").tap("+1 Wound")
    with within(2):
        gm.tap("Reload", "Hold")
    with within(6):
        gm.roll(40, "Boss").sees("Uses the off-hand parry").roll(58, "Parry").key(7)
    with within(4):
        gm.sees("Arla has earned").tap("−20").roll(28, "Boss").key(6).sees("Round 3 is over")

    played = outcome(book, fight_from(gm.exported(), book))
    assert (played.refusal, differences(played.fight, paper.state)) == (None, [])
