"""A user's chapters and templates cannot take all the time or memory, or read outside their folder."""

import shutil
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

import pytest

from printkit import PrintkitError
from printkit.documents.chapters import allowance
from printkit.documents.chapters.sources import Sources

LOOP = "{% for a in range(99999) %}"
DOUBLED = "{% set n = namespace(x=START) %}{% for a in range(99) %}{% set n.x = STEP %}{% endfor %}"
TREE = DOUBLED.replace("START", "(1,)").replace("STEP", "(n.x, n.x)")
WIDE = "('x' * 99999)"
TOO_LARGE = [
    '{{ "x" * 10**10 }}',
    "{{ 10**10 * [1] }}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ 1 | round(-1000000000) }}",
    *(DOUBLED.replace("START", "'xx'").replace("STEP", step) for step in ("n.x ~ n.x", "n.x + n.x")),
    DOUBLED.replace("START", "9").replace("STEP", "n.x * n.x"),
    "{% set l = [1] %}{% for a in range(99) %}{{ l.extend(l) }}{% endfor %}",
    *(TREE + use for use in ("{{ n }}", "{{ n.x | string }}", "{{ {n.x: 1} }}", "{{ {}[n.x] }}")),
    *(TREE + use for use in ("{{ n.x == n.x }}", "{{ n.x is eq(n.x) }}", "{% include n.x %}")),
    *(f"{{{{ 'a\\nb' | {name}(10**10) }}}}" for name in ("center", "indent", "slice")),
    *(f"{{{{ 'a\\t'.{name}(2 * 10**9) }}}}" for name in ("center", "ljust", "zfill", "expandtabs")),
    "{{ 'x' | center(width=10**10) }}",
    "{{ ['x'] | map('center', 10**10) | first }}",
    "{{ ('x' | safe).center(10**10) }}",
    "{{ [1] | batch(10**10, 0) | list }}",
    "{{ [1] | tojson(10**10) }}",
    "{{ '%09999999999d' % 1 }}",
    f"{{{{ [({WIDE} | safe).upper] * 9999 }}}}",
    "{{ '%*d' | format(10**10, 1) }}",
    "{{ '{:9999999999}'.format(1) }}",
    "{{ '{:{}}'.format(1, '9999999999') }}",
    f"{{{{ ('{{0}}' * 9999).format({WIDE}) }}}}",
    f"{{{{ {WIDE} | join({WIDE}) }}}}",
    f"{{{{ {WIDE}.join({WIDE} | map('upper')) }}}}",
    f"{{{{ {WIDE} | replace('x', {WIDE}) }}}}",
    f"{{{{ {WIDE}.translate({{120: {WIDE}}}) }}}}",
    f"{{{{ {WIDE} | wordwrap(1) }}}}",
    "{% set all %}" + LOOP + "x" * 9999 + "{% endfor %}{% endset %}",
    LOOP + "words {% endfor %}",
    "x" * 200_001,
    "{{a~a}}" * 4000,
    "{% set all %}{% for a in range(99) %}{{ '" + "&" * 999 + "' }}{% endfor %}{% endset %}",
]
ENDLESS = [
    LOOP * 3 + "{% endfor %}" * 3,
    LOOP + "{% for b in range(99999) if false %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% set l = [1] %}{% for a in l %}{% set b = l.append(1) %}{% endfor %}",
]


@pytest.fixture
def fill(tmp_path):
    def filled(text):
        (tmp_path / "capture.md").write_text(text)
        return Sources(tmp_path).render("capture.md", {})

    return filled


@pytest.mark.parametrize("text", TOO_LARGE, ids=lambda text: text[-50:])
def test_too_much_is_refused_before_it_is_made(fill, text, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_CHARACTERS", 400_000)
    tracemalloc.start()
    try:
        with pytest.raises(PrintkitError, match=r"capture\.md(:1)?: .*(characters|digits|widths|terms)"):
            fill(text)
        assert tracemalloc.get_traced_memory()[1] < 60e6  # Reading any file reserves 50 MB, untouched.
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("text", ENDLESS)
def test_endless_work_is_stopped_in_any_thread(fill, text, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_SECONDS", 0.05)
    with ThreadPoolExecutor() as pool, pytest.raises(PrintkitError, match=r"capture\.md:1: .*the limit"):
        pool.submit(fill, text).result()


@pytest.mark.parametrize(
    "text",
    ['{% include "capture.md" %}', "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "{{" + "(" * 999],
)
def test_recursion_is_named(fill, text):
    with pytest.raises(PrintkitError, match="nested too deeply"):
        fill(text)


def test_ordinary_jinja_is_untouched(fill):
    text = (
        "{{ '-' * 3 }} {{ 2 ** 10 }} {{ '**%03d**' % 7 }} {{ '{:>3}'.format('a') }} {{ 'abc'[1:] ~ 1 }} "
        "{% for a in 'abc' | map('upper') if a != 'B' %}{{ a }}{{ loop.length }}{% endfor %} "
        "{{ {'a': 1}.items() | map('join', '=') | join }} {{ 20261229 % 7 }} {{ nothing | default('x') }}"
    )
    assert fill(text) == "--- 1024 **007**   a bc1 A2C2 a=1 2 x"


def test_copies_of_our_own_files_give_the_same_book(cli):
    for folder in ("rules_text", "templates"):
        shutil.copytree(str(files(f"printkit.{folder}")), folder)
    cli("book", "capture", "-o", "ours.html")
    assert (
        cli("book", "capture", "--text", "rules_text", "--templates", "templates", "-o", "copy.html").code
        == 0
    )
    assert Path("copy.html").read_bytes() == Path("ours.html").read_bytes()


@pytest.mark.parametrize("text", ['{% include "secret.md" %}', '{% include "up/secret.md" %}', None])
def test_a_link_cannot_lead_out_of_the_folder(cli, text):
    Path("secret.md").write_text("# Diary\n\nswordfish\n")
    Path("mine").mkdir()
    Path("mine/up").symlink_to("..")
    Path("mine/secret.md" if text else "mine/capture.md").symlink_to("../secret.md")
    if text:
        Path("mine/capture.md").write_text(text)
    result = cli("rules", "capture", "--text", "mine")
    assert result.code == 2 and "leads out of mine" in result.err and "swordfish" not in result.out


def test_the_folder_itself_may_be_a_link_and_hold_links_within_it(tmp_path):
    (tmp_path / "real/drafts").mkdir(parents=True)
    (tmp_path / "real/drafts/one.md").write_text("words")
    (tmp_path / "real/capture.md").symlink_to("drafts/one.md")
    (tmp_path / "mine").symlink_to("real")
    assert Sources(tmp_path / "mine").render("capture.md", {}) == "words"
