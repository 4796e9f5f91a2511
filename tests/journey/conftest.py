from games.conftest import switch_on  # noqa: F401
