"""A table sets its switches once, and shares them."""

import json

import pytest
from playwright.sync_api import expect

from browser.checks import axe_violations

BORROW, MOVE = "parry-borrows-next-round", "dodge-must-move"
CANNOT_BORROW = "no parry can be paid for until the next round"


def choice(page, id, answer):
    return page.locator(f"#switch-{id}").get_by_role("radio", name=answer)


def press(page, name):
    page.get_by_role("button", name=name).click()


def stored(page):
    return json.loads(page.evaluate("localStorage.getItem('/wfrp/rulings')") or "{}")


@pytest.fixture
def board(page, site_url):
    page.goto(site_url + "rulings/")
    return page


def test_every_switch_works_both_ways(book, board):
    defaults = book.switches.answers()
    for flipped in (True, False):
        for id, default in defaults.items():
            choice(board, id, "Yes" if default != flipped else "No").check()
        assert stored(board) == ({id: not default for id, default in defaults.items()} if flipped else {})
        shown = board.locator(".switch .outcome > span:visible > b").all_inner_texts()
        checked = board.locator(".switch label:has(:checked)").all_inner_texts()
        assert shown == [f"{word}." for word in checked]
        assert checked.count("Yes") == sum(default != flipped for default in defaults.values())


def test_rule_pages_cards_and_other_tabs_show_the_tables_answer(board, site_url):
    other = board.context.new_page()
    other.goto(site_url + "rules/parrying/")
    expect(other.get_by_text(CANNOT_BORROW)).to_be_hidden()
    choice(board, BORROW, "No").check()
    expect(other.get_by_text(CANNOT_BORROW)).to_be_visible()
    expect(other.get_by_text("a parry borrows next round's first action")).to_be_hidden()
    other.goto(site_url)
    other.locator("a.why[data-rule=parry-sacrifice]").click()
    expect(other.locator("dialog").get_by_text(CANNOT_BORROW)).to_be_visible()


def test_a_card_follows_the_rulings_of_the_fight_that_cites_it(page, site_url):
    page.goto(site_url)
    page.locator(".outline").evaluate("(view, rulings) => view.dataset.rulings = rulings", json.dumps({BORROW: False}))
    page.locator("a.why[data-rule=parry-sacrifice]").click()
    expect(page.locator("dialog").get_by_text(CANNOT_BORROW)).to_be_visible()


def test_sibberings_rules_say_when_they_are_not_in_play(board, site_url):
    choice(board, "use-dodge-and-move", "No").check()
    board.goto(site_url + "rules/dodging/")
    expect(board.locator("#counter + .rule").get_by_text("Not in play")).to_be_visible()
    expect(board.locator("#dodge-blow + .rule").get_by_text("Not in play")).to_have_count(0)


def test_a_shared_link_changes_nothing_until_it_is_accepted(board, phone, site_url):
    choice(board, BORROW, "No").check()
    press(board, "Share")
    link = board.get_by_label("Link to these rulings").input_value()
    phone.goto(site_url + "rulings/")
    choice(phone, MOVE, "No").check()

    phone.goto(link)
    expect(phone.locator("[data-offered]:visible")).to_contain_text([CANNOT_BORROW, "must move you"])
    assert axe_violations(phone) == []
    press(phone, "Keep mine")
    assert (stored(phone), phone.url) == ({MOVE: False}, site_url + "rulings/")

    phone.goto(link)
    press(phone, "Use the link's rulings")
    assert stored(phone) == {BORROW: False}
    expect(choice(phone, BORROW, "No")).to_be_checked()
    press(phone, "Undo")
    assert stored(phone) == {MOVE: False}


def test_a_reset_can_be_undone(board):
    choice(board, MOVE, "No").check()
    press(board, "Reset")
    expect(choice(board, MOVE, "Yes")).to_be_checked()
    press(board, "Undo")
    board.reload()
    expect(choice(board, MOVE, "No")).to_be_checked()


def test_a_damaged_link_says_what_it_left_out(page, site_url):
    page.goto(f"{site_url}rulings/?set={MOVE}:NO,<b>x</b>:yes,constructor:no,{BORROW}:n")
    expect(page.locator("[data-offer-unknown] q")).to_have_text(f"<b>x</b>:yes, constructor:no, {BORROW}:n")
    press(page, "Use the link's rulings")
    assert stored(page) == {MOVE: False}


def test_blocked_storage_is_reported_and_the_rulings_can_still_be_shared(board):
    board.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    choice(board, MOVE, "No").check()
    expect(board.get_by_text("would not save your rulings")).to_be_visible()
    press(board, "Share")
    assert board.get_by_label("Link to these rulings").input_value().endswith(f"?set={MOVE}:no")
