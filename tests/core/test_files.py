import pytest

from zashiki import PackError
from zashiki.core import files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ['name = "Ringyō"\r\n', ' {"name": "Ringyō"}'])
def test_toml_and_json_are_read_however_an_editor_saved_them(text, encoding):
    assert files.decode(text.encode(encoding), PackError) == {"name": "Ringyō"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "the file is empty"),
        (b"name = '\xe9'", r"not UTF-8 text \(at byte 8\)"),
        (b"a = 1\nb = ", "not valid TOML or JSON"),
        (b'{"a": 1,\n}', "not valid JSON.*line [12]"),
        (b'{"a": 1, "a": 2}', "the key 'a' appears twice"),
        (b'{"a": ' + b"[" * 30 + b"]" * 30 + b"}", "nested deeper than the limit of 24"),
        (b'{"a": ' + b"[" * 100_000, "nested deeper than the limit|not valid JSON"),
        (b"a = " + b"[" * 100_000, "nested deeper than the limit|not valid TOML"),
        (b'{"a": [' + b"0," * 200_000 + b"0]}", "more than the limit of 200,000 values"),
        (b"#" * 2_000_001, "larger than the limit of 2 MB"),
    ],
    ids=range(10),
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
