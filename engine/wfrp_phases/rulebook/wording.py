"""The readable half of the rulebook: rules, rulings, chapters, terms and credits, each with its place on the site."""

from wfrp_phases.rulebook.checks import BLOCKS, SWITCHES, numbers_in
from wfrp_phases.rulebook.errors import Unreadable, unknown
from wfrp_phases.rulebook.layers import Draft, Layers
from wfrp_phases.rulebook.model import Chapter, Rule, Ruling, Section, Source, Term
from wfrp_phases.rulebook.prose import GLOSSARY, Prose, Target, Writer
from wfrp_phases.rulebook.records import slug


class Wording:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        pages = {slug(key): chapter.address for chapter, _ in layers.chapters.values() for key in chapter.sections}
        self._sections = {id: self._section_of(draft) for id, draft in layers.drafts.items()}
        self._targets = {
            id: Target(draft.entry.title, f"{pages[self._sections[id]]}#{id}") for id, draft in layers.drafts.items()
        }
        terms = {id: Target(term.title, f"{GLOSSARY}#{id}") for id, (term, _) in layers.terms.items()}
        values = {
            str(place[1]) if place[0] == "numbers" else ".".join(map(str, (id, *place))): number
            for id, draft in layers.drafts.items()
            for place, number in numbers_in(draft.entry)
        }
        self._writer = Writer(values, self._targets, terms)

    def rules(self) -> dict[str, Rule]:
        affected: dict[str, list[str]] = {}
        # A switch comes first, since it is the part that differs from table to table.
        for id, draft in sorted(self._layers.drafts.items(), key=lambda item: item[0] not in SWITCHES):
            for rule in draft.entry.ruling.affects if draft.entry.ruling else ():
                affected.setdefault(slug(rule), []).append(id)
        return {id: self._rule(draft, tuple(affected.get(id, ()))) for id, draft in self._layers.drafts.items()}

    def chapters(self) -> dict[str, Chapter]:
        chapters = {}
        for id, (chapter, origin) in self._layers.chapters.items():
            sections = {}
            for key, section in chapter.sections.items():
                rules = tuple(rule for rule, home in self._sections.items() if home == slug(key))
                with origin.at("sections", key, "text"):
                    sections[slug(key)] = Section(section.title, self._writer.paragraphs(section.text).html, rules)
            with origin.at("text"):
                chapters[id] = Chapter(chapter.title, self._writer.line(chapter.text).html, chapter.address, sections)
        return chapters

    def terms(self) -> dict[str, Term]:
        terms = {}
        for id, (term, origin) in sorted(self._layers.terms.items(), key=lambda item: item[1].value.title.casefold()):
            with origin.at("rule"):
                if term.rule and slug(term.rule) not in self._targets:
                    raise unknown("rule", term.rule, self._targets)
            with origin.at("text"):
                prose = self._writer.line(term.text)
            terms[id] = Term(term.title, prose.text, prose.html, slug(term.rule))
        return terms

    def sources(self) -> dict[str, Source]:
        sources = {}
        for id, (source, origin) in self._layers.sources.items():
            with origin.at("credit"):
                sources[id] = Source(source.badge, self._writer.line(source.credit).html, id in self._layers.tables)
        return sources

    def _section_of(self, draft: Draft) -> str:
        if draft.entry.section:
            return slug(draft.entry.section)
        block = next((block for block in BLOCKS if getattr(draft.entry, block)), "other")
        for chapter, _ in self._layers.chapters.values():
            for key, section in chapter.sections.items():
                if block in section.collects:
                    return slug(key)
        with draft.at("section"):
            raise Unreadable("“section” is missing.")

    def _rule(self, draft: Draft, rulings: tuple[str, ...]) -> Rule:
        entry = draft.entry
        with draft.at("text"):
            prose = self._writer.paragraphs(entry.text, entry.id)
        # A summary that a table has not reworded would contradict its new text.
        outdated = entry.text != draft.original.text and entry.brief == draft.original.brief != ""
        with draft.at("text"):
            brief = self._writer.line(entry.text, entry.id) if outdated else self._line(draft, "brief")
        return Rule(
            id=entry.id,
            title=entry.title,
            text=self._ruling_text(draft) if entry.ruling else prose.text,
            source=slug(entry.source),
            html=prose.html,
            address=self._targets[entry.id].address,
            section=self._sections[entry.id],
            kind=entry.kind,
            brief=brief.html,
            was=self._line(draft, "was").html,
            check=self._line(draft, "check").html,
            careers=entry.careers,
            supplement_careers=entry.supplement_careers,
            aliases=entry.aliases,
            needs=slug(entry.needs),
            beside=entry.beside or {},
            replaced=slug(draft.original.source) if entry.replaces else "",
            rulings=rulings,
            ruling=self._ruling(draft),
        )

    def _ruling(self, draft: Draft) -> Ruling | None:
        ruling, original = draft.entry.ruling, draft.original.ruling
        if not ruling:
            return None
        worded = ("question", "authors", "why", "answer", "if_yes", "if_no", "departs")
        return Ruling(
            **{key: self._line(draft, "ruling", key).html for key in worded},
            argued=original.default if original and original.why == ruling.why else ruling.default,
            affects=tuple(map(slug, ruling.affects)),
            close=ruling.close,
        )

    def _ruling_text(self, draft: Draft) -> str:
        """A switch's answer depends on the table, so its text is the question alone."""
        return " ".join(self._line(draft, "ruling", key).text for key in ("question", "answer")).strip()

    def _line(self, draft: Draft, *keys: str) -> Prose:
        words: object = draft.entry
        for key in keys:
            words = getattr(words, key)
        with draft.at(*keys):
            return self._writer.line(str(words), draft.entry.id)
