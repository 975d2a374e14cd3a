"""The tracker without a browser: it is sent what its page would send, and stores as its page would."""

import json
from base64 import b64encode
from html.parser import HTMLParser

from wfrp_phases.views.tool import Ask, consult


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.fields, self.names, self.buttons, self.words, self.ids = {}, set(), [], [], []
        self._select = self._button = None
        self.feed(html)
        self.text = " ".join("".join(self.words).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids += [attrs["id"]] if "id" in attrs else []
        if tag == "button" and "data-press" in attrs and "aria-disabled" not in attrs:
            self._button = [attrs["data-press"], attrs.get("aria-label"), ""]
            self.buttons.append(self._button)
        elif tag == "select":
            self._select = [attrs["name"], None]
        elif tag == "option" and (self._select[1] is None or "selected" in attrs):
            self._select[1] = attrs.get("value", ...)
        elif tag in ("input", "textarea") and "name" in attrs and "disabled" not in attrs:
            self.names.add(attrs["name"])
            if attrs.get("type") != "checkbox" or "checked" in attrs:
                self._set(attrs["name"], attrs.get("value") or "")

    def handle_data(self, data):
        self.words.append(data)
        if self._button:
            self._button[2] += data
        if self._select and self._select[1] is ...:
            self._select[1] = data

    def handle_endtag(self, tag):
        self.words.append(" " * (tag not in ("bdi", "b", "span")))
        if tag == "button":
            self._button = None
        elif tag == "select":
            self._set(*self._select)
            self._select = None

    def _set(self, name, value):
        self.fields[name] = f"{self.fields[name]},{value}" if name in self.fields else value


class TrackerPage:
    def __init__(self, book, rulings=None, **data):
        self.book, self.rulings, self.stored, self.parties = book, rulings or {}, data.get("stored"), ""
        self.send(opening=True, data=data)

    def send(self, press="", fields=None, opening=False, data=None):
        data = {"parties": self.parties, "players": True, **(data or {})}
        reply = consult("tracker", Ask(self.book, fields or {}, press, self.rulings, "/", opening, data))
        self.html, self.news, self.page = reply.html, json.loads(json.dumps(reply.data)), Markup(reply.html)
        self.parties = self.news.get("parties", self.parties)
        if save := self.news.get("save"):
            moves = self.stored["moves"][: save["start"]] if self.stored and not self.news.get("fresh") else []
            self.stored = {"head": save["head"], "moves": moves + save["moves"]}
        return self

    def tap(self, label, **fields):
        """Presses the first button whose name starts with `label`. A field's hyphen is written as two underscores."""
        named = [(press, name or " ".join(text.split())) for press, name, text in self.page.buttons]
        press = next((press for press, name in named if name.startswith(label)), None)
        assert press, f"No button {label!r} among {[name for _, name in named]}"
        return self.send(
            press, self.page.fields | {key.replace("__", "-"): str(value) for key, value in fields.items()}
        )

    def sheet(self, name):
        return self.send(f"sheet:{name}")

    def about(self, name):
        return self.sheet(f"combatant:{list(self.state).index(name)}")

    def open_file(self, text):
        return self.send(data={"file": {"name": "fight.yaml", "content": b64encode(text.encode()).decode()}})

    def reopen(self):
        return self.send(data={"stored": self.stored})

    def shows(self, *texts):
        for text in texts:
            assert text in self.page.text, f"{text!r} is not in: {self.page.text}"
        return self

    @property
    def state(self):
        return self.stored["head"]["state"]

    @property
    def last_step(self):
        return self.stored["moves"][self.stored["head"]["done"] - 1]["steps"][-1]
