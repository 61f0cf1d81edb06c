import pytest

from zashiki import PackError
from zashiki.formats import files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"])
@pytest.mark.parametrize(
    "text",
    [
        'name = "Ringyō"\r\n',
        '# “Old” Mac\rname = "Ringyō"\r\x1a',
        "name\N{NO-BREAK SPACE}=\N{IDEOGRAPHIC SPACE}“Ringyō”",
        '```toml\nname = "Ringyō"\n```\n',
        ' {"name": "Ringyō"}',
        '// Mine\n{/* a\n"note" */ “name”: "Ringyō",\n}',
    ],
)
def test_toml_and_json_are_read_however_an_editor_saved_them(text, encoding):
    assert files.decode(text.encode(encoding), PackError) == {"name": "Ringyō"}


@pytest.mark.parametrize("text", ["a = {0}\nb = True", '{{"a": {0}, "b": TRUE}}'])
def test_only_what_lies_outside_strings_is_mended(text):
    inside = '“True” // # ,] \\" \N{NO-BREAK SPACE}'
    assert files.decode(text.format(f'"{inside}"').encode(), PackError) == {"a": inside.replace("\\", ""), "b": True}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "the file is empty"),
        (b"name = '\xe9'", r"not UTF-8 text \(at line 1\)"),
        (b"a = 1\nb = ", "not valid TOML or JSON"),
        (b'{"a": 1\n"b": 2}', "not valid JSON.*line 2.*is a comma or a bracket missing"),
        (b"a = 1\nkind = line", "line 2.*near 'kind = line'; put quotes round text"),
        (b"PK\x03\x04", "save it as plain text"),
        (b'[{"a": 1}]', "the file holds a list"),
        (b"a = " + b"9" * 5000, "too many digits"),
        (b"a" + b".a" * 300_000 + b" = 1", "nested deeper than the limit of 24"),
        (b"a = [" + b"0," * 900_000 + b"]", "more than the limit of 200,000 values"),
        (b'{"a": 1, "a": 2}', "the key 'a' appears twice"),
        (b'{"a": ' + b"[" * 30 + b"]" * 30 + b"}", "nested deeper than the limit of 24"),
        (b'{"a": ' + b"[" * 100_000, "nested deeper than the limit|not valid JSON"),
        (b"a = " + b"[" * 100_000, "nested deeper than the limit|not valid TOML"),
        (b'{"a": [' + b"0," * 200_000 + b"0]}", "more than the limit of 200,000 values"),
        (b"#" * 2_000_001, "larger than the limit of 2 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file(content, message):
    with pytest.raises(PackError, match=message):
        files.decode(content, PackError)


def test_a_bad_source(tmp_path):
    loop = {}
    loop["again"] = loop
    sources = [(tmp_path / "none", "cannot read"), (tmp_path, "cannot read"), (7, "a path or a dict"), (loop, "nested")]
    for source, message in sources:
        with pytest.raises(PackError, match=message):
            files.read(source, PackError)


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "game.json"
    files.write(path, "old")
    with pytest.raises(UnicodeEncodeError):
        files.write(path, "\ud800")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_failed_write_names_the_file_that_was_asked_for(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path / "none" / "game.json", tmp_path / "file" / "game.json"):
        with pytest.raises(OSError, match=r"game\.json'$"):
            files.write(path, "new")
