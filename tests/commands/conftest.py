import pytest

from commands.running import run


@pytest.fixture
def feed(capsys, monkeypatch, tmp_path):
    """Run a command with bytes on its standard input. Gives the exit status, standard output and standard error."""

    def feed(data, *words):
        (tmp_path / "input").write_bytes(data)
        with (tmp_path / "input").open() as file:
            monkeypatch.setattr("sys.stdin", file)
            return run(capsys, *words, "-")

    return feed


@pytest.fixture
def piped(feed):
    """The lines that a command prints for a text on its standard input."""

    def piped(text, *words):
        status, out, error = feed(text.encode(), *words)
        assert (status, error) == (0, "")
        return out.splitlines()

    return piped
