"""The screen as lines of text, for tests, key scripts and screen readers."""


def read(texts: list[tuple[int, int, int, int, str]]) -> str:
    lines: list[list[tuple[int, str]]] = []
    bottom = -1
    for y, x, _, height, text in sorted(texts):
        if y + 2 >= bottom:
            lines.append([])
            bottom = y + height
        lines[-1].append((x, text))
    return "\n".join(["  ".join([text for _, text in sorted(line)]) for line in lines])
