import ast
from collections import Counter
from importlib import import_module

from oddsmith.messages import PLACEHOLDER, catalogue
from sitebuild.locales import locales
from sitebuild.tools import ROOT

PACKAGE = ROOT / "py" / "oddsmith"


def placeholders(text):
    return {match[1] for match in PLACEHOLDER.finditer(text)}


def test_both_languages_have_the_same_texts_with_the_same_placeholders():
    english, russian = locales()["en"], locales()["ru"]
    assert english.keys() == russian.keys()
    assert [k for k in english if placeholders(english[k]) != placeholders(russian[k])] == []


def test_counted_words_have_two_forms_in_english_and_three_in_russian():
    for language, count in [("en", 2), ("ru", 3)]:
        forms = [m[3] for text in locales()[language].values() for m in PLACEHOLDER.finditer(text)]
        assert [words for words in forms if words and len(words.split("|")) != count] == []


def test_no_code_is_defined_twice():
    modules = [
        import_module(f"oddsmith.messages.{p.stem}") for p in PACKAGE.glob("messages/[!_]*.py")
    ]
    counts = Counter(code for module in modules for code in module.TEXTS)
    assert [code for code, count in counts.items() if count > 1] == []


def test_every_error_and_warning_has_a_text_and_the_values_that_it_needs():
    calls = [
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).endswith(("InputError", "Question", "offer", ".warn"))
        and isinstance(node.args[0], ast.Constant)
    ]
    assert calls
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        needed = placeholders(catalogue()[call.args[0].value])
        assert None in given or needed <= given, ast.unparse(call)
