"""The sheets, printed to PDF."""

import io
import json

import pytest
from pypdf import PdfReader


def printed(page, paper):
    """Each side's text, without spaces: a PDF does not record where words break."""
    return ["".join(side.extract_text().split()) for side in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def flip_every_switch(page, book):
    flipped = json.dumps({id: not answer for id, answer in book.switches.answers().items()})
    page.evaluate("(rulings) => localStorage.setItem('/wfrp/rulings', rulings)", flipped)
    page.reload()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_gm_screen_fills_two_sides_whatever_the_rulings(book, page, site_url, paper):
    page.emulate_media(color_scheme="dark")
    page.goto(site_url + "gm-screen/")
    front, back = printed(page, paper)
    assert "Thelock" in front
    assert "Ariposteisoutside" in back
    assert "Poorcra" in back
    flip_every_switch(page, book)
    front, back = printed(page, paper)
    assert "Ariposteisoutside" not in back
    assert "Aripostethatsucceeds" in back
    assert "Feints" not in front
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.querySelector('.screen p')).color") == "rgb(0, 0, 0)"


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_phase_sheet_and_the_tables_rulings_take_one_side_each(book, page, site_url, paper):
    page.goto(site_url + "gm-screen/phase-sheet/")
    (sheet,) = printed(page, paper)
    assert "Lockeduntil" in sheet
    page.goto(site_url + "rulings/")
    flip_every_switch(page, book)
    (sheet,) = printed(page, paper)
    assert sheet.count("Yes.") == book.switches.count(False)
    assert sheet.count("No.") == book.switches.count(True)
