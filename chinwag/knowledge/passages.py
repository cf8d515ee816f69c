"""Cutting a Markdown file into short passages that can each be quoted alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

FRONT_MATTER = re.compile(
    r"\A(---|\+\+\+)[ \t]*\n(?=[\w#\"'-]).*?\n(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
# A comment is hidden from a page's readers, so it is never quoted.
CODE_OR_COMMENT = re.compile(r"(```.*?```|~~~.*?~~~|`[^`\n]+`)| ?<!--.*?-->", re.S)
SENTENCE_END = re.compile(r"(?<=[^\sA-Z.]{2}[.!?])(?<!Mrs\.)\s+(?=[A-Z*\[])")
HARD_BREAKS = ("  \n", "\\\n")
LONGEST = 600  # characters
PARSER = MarkdownIt("commonmark").enable("table")


@dataclass(frozen=True)
class Excerpt:
    """`text` is as in the file, but unwrapped. `sentences` are its parts, without markup."""

    headings: tuple[str, ...]
    text: str
    sentences: tuple[str, ...]


def excerpts(markdown: str) -> Iterator[Excerpt]:
    source = FRONT_MATTER.sub("", re.sub(r"\r\n?", "\n", markdown), count=1)
    # After a # or a dash, a no-break space would undo the heading or the list.
    source = CODE_OR_COMMENT.sub(r"\1", source).replace("\xa0", " ")
    tree = SyntaxTreeNode(PARSER.parse(source))
    lines = _unwrapped(source, tree)
    headings: dict[int, str] = {}
    section: list[SyntaxTreeNode] = []
    for block in tree.children:
        if block.type == "heading":
            yield from _cut(tuple(headings.values()), section, lines)
            level, section = int(block.tag[1]), []
            headings = {above: text for above, text in headings.items() if above < level}
            headings[level] = _plain(block)
        elif block.type not in ("html_block", "hr"):
            section.append(block)
    yield from _cut(tuple(headings.values()), section, lines)


def _unwrapped(source: str, tree: SyntaxTreeNode) -> list[str]:
    """Each line with its ending, which is a space where a paragraph only wraps."""
    lines = [f"{line}\n" for line in source.split("\n")]
    for node in tree.walk():
        if node.type != "paragraph" or not node.map:
            continue
        bare = node.children[0].content.split("\n")  # without a list's indent or a quote's >
        if len(bare) == len(numbers := range(*node.map)):
            for at, words in zip(numbers[1:], bare[1:], strict=True):
                if not lines[at - 1].endswith(HARD_BREAKS):
                    lines[at - 1], lines[at] = f"{lines[at - 1].rstrip()} ", f"{words.lstrip()}\n"
    return lines


def _cut(
    headings: tuple[str, ...], blocks: list[SyntaxTreeNode], lines: list[str]
) -> Iterator[Excerpt]:
    for run in _runs(blocks):
        for text, sentences in _pieces(run, lines):
            if sentences:
                yield Excerpt(headings, text, tuple(sentences))


def _runs(blocks: list[SyntaxTreeNode]) -> list[list[SyntaxTreeNode]]:
    """Code stays with the words before it, and so does whatever follows a colon."""
    runs: list[list[SyntaxTreeNode]] = []
    for block in blocks:
        if runs and (block.type in ("fence", "code_block") or _plain(runs[-1][-1]).endswith(":")):
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def _pieces(run: list[SyntaxTreeNode], lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    """A long table goes by rows, a long list by items, a long paragraph by sentences.

    Numbered steps and code mean nothing in part, and stay whole.
    """
    last = run[-1]
    whole = "\n\n".join(_source(block, lines) for block in run)
    if len(whole) <= LONGEST or last.type not in ("table", "bullet_list", "paragraph"):
        yield whole, [sentence for block in run for sentence in _sentences(block)]
    elif last.type == "paragraph":
        for text in _shortened(whole):
            yield text, _sentences(SyntaxTreeNode(PARSER.parse(text)))
    else:
        parts = _body_rows(last) if last.type == "table" else last.children
        for part in parts:
            opening = whole[: whole.index(_source(parts[0], lines), -len(_source(last, lines)))]
            yield opening + _source(part, lines), _sentences(part)


def _shortened(text: str) -> Iterator[str]:
    start = 0
    for gap in SENTENCE_END.finditer(text):
        if min(gap.start() - start, len(text) - gap.end()) > LONGEST // 2.5:
            yield text[start : gap.start()]
            start = gap.end()
    yield text[start:]


def _sentences(node: SyntaxTreeNode) -> list[str]:
    if node.type == "thead":
        return []
    if node.type == "tr":
        assert node.parent and node.parent.parent
        names = node.parent.parent.children[0].children[0].children
        cells = zip(map(_plain, names), map(_plain, node.children), strict=False)
        return [", ".join(f"{name}: {cell}" for name, cell in cells)]
    if node.type == "inline":
        return [sentence for sentence in SENTENCE_END.split(_plain(node)) if sentence]
    if node.type in ("fence", "code_block"):
        return [node.content.strip()] if node.content.strip() else []
    return [sentence for child in node.children for sentence in _sentences(child)]


def _body_rows(table: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    return [row for part in table.children[1:] for row in part.children]


def _source(node: SyntaxTreeNode, lines: list[str]) -> str:
    assert node.map
    return "".join(lines[slice(*node.map)]).rstrip()


def _plain(node: SyntaxTreeNode) -> str:
    """Its words, without emphasis, addresses or pictures."""
    return " ".join(_words(node).split())


def _words(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline"):
        return node.content
    if node.type == "image" or not node.children:
        return " "
    return "".join(map(_words, node.children))
