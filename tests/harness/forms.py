"""A live tool driven as the browser drives it: its own controls go back to it, and its address reopens it."""

from html.parser import HTMLParser
from urllib.parse import parse_qsl

from wfrp_phases.views.tool import Ask, consult

ODD_TEXTS = (
    *("", " ", "0", "00", "1", "3", "7", "10", "047", "45%", "99", "100", "101", "-3", "2.5", "9" * 30, "٣", "²"),
    *(
        "pass",
        "FAIL",
        "No",
        "x",
        "2,9",
        "2 9",
        ",",
        "=",
        "é名",
        "Goblin x4",
        "x0",
        "<b>{{ x }}</b>",
        '"><i>',
        "a" * 500,
    ),
)
VOID = ("input", "br")


class View(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values, self.options, self.boxes, self.presses, self.links = [], {}, [], [], {}
        self.ids, self.tags, self._texts, self._open = [], set(), {}, []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        self.tags.add(tag)
        self.ids += [has["id"]] if "id" in has else []
        self.presses += [has["data-press"]] if "data-press" in has else []
        if tag == "a":
            self.links[has.get("id")] = has["href"]
        if tag == "select":
            self.values.append([has["name"], None])
        elif tag == "option":
            self.options.setdefault(len(self.values) - 1, []).append(has["value"])
            self.values[-1][1] = has["value"] if "selected" in has else self.values[-1][1]
        elif tag == "input" and (has.get("type") != "radio" or "checked" in has):
            self.boxes += [] if "type" in has else [len(self.values)]
            self.values.append([has["name"], has["value"]])
        if tag not in VOID:
            self._open.append(has.get("id"))

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        for name in filter(None, self._open):
            self._texts[name] = self._texts.get(name, "") + data

    def text(self, name):
        return " ".join(self._texts.get(name, "").replace("why?", "").split())

    def fields(self):
        fields = {}
        for name, value in self.values:
            fields[name] = f"{fields[name]},{value}" if name in fields else value
        return fields


class Tool:
    def __init__(self, name, book, query="", rulings=None, data=None):
        self.name, self.ask = name, Ask(book, rulings=rulings or {}, data=data or {})
        self._send(dict(parse_qsl(query)) if isinstance(query, str) else query, opening=True)

    def _send(self, fields, **more):
        self.reply = consult(self.name, self.ask._replace(fields=fields, **more))
        self.view = View(self.reply.html)
        self.text, self.query = self.view.text, self.reply.query
        return self

    def use(self, press="", **typed):
        return self._send({**self.view.fields(), **{k.replace("_", "-"): v for k, v in typed.items()}}, press=press)

    def reopened(self):
        return Tool(self.name, self.ask.book, self.query, self.ask.rulings, self.ask.data)

    def fiddle(self, rng):
        """One thing that a careless user might do."""
        view, luck = self.view, rng.random()
        if luck < 0.25:
            return self.use(rng.choice(view.presses))
        if luck < 0.6 and view.options:
            at = rng.choice(list(view.options))
            view.values[at][1] = rng.choice(view.options[at])
        else:
            plausible = str(rng.randint(1, rng.choice((10, 10, 100))))
            view.values[rng.choice(view.boxes)][1] = rng.choice(ODD_TEXTS) if rng.random() < 0.3 else plausible
        return self.use()

    def check_sound(self):
        assert self.reply.html
        assert not self.reply.error
        assert len(self.view.ids) == len(set(self.view.ids))
        assert "<b>{{" not in self.reply.html
        assert '"><i>' not in self.reply.html


def some_rulings(book, rng):
    return {switch: not answer for switch, answer in book.switches.answers().items() if rng.random() < 0.2}
