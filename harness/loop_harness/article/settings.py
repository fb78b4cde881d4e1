"""The profile and module type that a claim is about: given, or read from the code and the text."""

import re
from dataclasses import dataclass, replace

from loop_harness.article import cues, pairing, prelude
from loop_harness.article.runs import BROWSER, Setting
from loop_harness.article.snippets import Snippet
from loop_harness.targets.targets import DEFAULT_PROFILE

_NODE_PROFILES = (10, 12, 18, 20, 22, 24, 26)
_TELLING_PROFILES = ("node10", "node18", DEFAULT_PROFILE, "node26")
_NODE = re.compile(r"(?<![a-z])node(?![a-ik-z])", re.IGNORECASE)
_VERSION = re.compile(r"(?<![a-z])node(?:\.?js)?\W{0,6}(?:version |v\.?)?(\d{1,2})(?!\d)", re.I)
_COMMONJS = re.compile(r"common\s?js|(?<![a-z])cjs", re.IGNORECASE)


@dataclass(frozen=True)
class Assumptions:
    """Of one document."""

    given: Setting  # By the command's options; empty where they are silent.
    preface: str  # The text before the first snippet.

    def of(self, snippet: Snippet) -> Setting:
        """The setting that a snippet is judged in when its claim names none."""
        if snippet.is_page:
            return Setting(BROWSER)
        in_browser = snippet.in_page or prelude.needs_browser(snippet.program)
        profile = snippet.pinned.profile or (BROWSER if in_browser else self.given.profile)
        module = snippet.pinned.module or _module_shown(snippet) or self.given.module
        module = "" if profile == BROWSER and module != "module" else module
        return Setting(profile or DEFAULT_PROFILE, module)

    def named(self, snippet: Snippet, context: str) -> tuple[list[Setting], bool]:
        """The other settings that the words of a claim name, and whether they mean only those."""
        if _is_fixed(snippet):
            return [], False
        others = _named(context, snippet, self.of(snippet))
        rival = len(others) > 1 or bool(_COMMONJS.search(context))
        rival |= Setting(BROWSER) in others and bool(_NODE.search(context))
        return others, bool(others) and not rival and not cues.has("contrast", context)

    def possible(self, snippet: Snippet) -> list[Setting]:
        """The settings that the snippet's section, or the document, may have in mind."""
        if _is_fixed(snippet):
            return []
        base = self.of(snippet)
        section = pairing.text_of(pairing.lead_in(snippet))
        found, opening = _named(section, snippet, base), f"{self.preface} {section}"
        if self.given.module or _COMMONJS.search(opening):
            found = [other for other in found if other.module != "module"]
        about_node = _NODE.search(opening) and not cues.has("browser", self.preface)
        if not about_node and not prelude.needs_node(snippet.program):
            found.append(Setting(BROWSER))
        if self.given.profile:
            found = [other for other in found if other.profile == base.profile]
        return [other for other in dict.fromkeys(found) if other != base]


def _is_fixed(snippet: Snippet) -> bool:
    return bool(snippet.pinned.profile or snippet.pinned.module or snippet.in_page)


def _module_shown(snippet: Snippet) -> str:
    """By the fence, by a file name in the first comment, or by the sentence before the code."""
    name = "".join(each.content for each in snippet.code.comments[:1] if each.start < 2)
    intro = pairing.text_of(pairing.lead_in(snippet)[-1:])[-300:]
    for text in (f"{snippet.tag} {name}", intro):
        says_module, says_commonjs = cues.has("module", text), bool(_COMMONJS.search(text))
        doubtful = text is intro and cues.has("contrast", text)
        if says_module and not (says_commonjs or doubtful or "require" in snippet.code.free):
            return "module"
        if says_commonjs and not says_module and text is not intro:
            return "commonjs"
    return ""


def _named(text: str, snippet: Snippet, base: Setting) -> list[Setting]:
    versions = [int(each) for each in _VERSION.findall(text)]
    if 11 in versions and not re.search(r"(?i)\bsince\b|11\+", text):
        versions.append(10)  # Texts name Node 11 for what came before it, too.
    versions += [10] * bool(re.search(r"(?i)\bold(?:er)? (?:versions of )?node|[旧低老]版本", text))
    found = [replace(base, profile=f"node{_nearest(each)}") for each in versions]
    if cues.has("browser", text) and not prelude.needs_node(snippet.program):
        found.append(Setting(BROWSER))
    if cues.has("module", text) and base.profile != BROWSER:
        found.append(replace(base, module="module"))
    return [other for other in dict.fromkeys(found) if other != base]


def _nearest(version: int) -> int:
    """Like the next profile, 11 drains between timers and 15 to 17 end on a lost rejection."""
    version = {11: 12, 15: 18, 16: 18, 17: 18}.get(version, version)
    return max((major for major in _NODE_PROFILES if major <= version), default=_NODE_PROFILES[0])


def alternatives(snippet: Snippet, setting: Setting, module: str) -> list[Setting]:
    """Where else a claim that fails in `setting` might be true."""
    if snippet.in_page:
        return []
    found = [replace(setting, profile=name) for name in _TELLING_PROFILES]
    if setting.profile != BROWSER:
        found.append(replace(setting, module="commonjs" if module == "module" else "module"))
    if not prelude.needs_node(snippet.program):
        found.append(Setting(BROWSER))
    return [other for other in dict.fromkeys(found) if other != setting]


def describe(other: Setting, base: Setting) -> str:
    if other.profile == base.profile:
        return "as an ES module" if other.module == "module" else "as CommonJS"
    version = other.profile.removeprefix("node")
    return "in a browser" if other.profile == BROWSER else f"on Node {version}"
