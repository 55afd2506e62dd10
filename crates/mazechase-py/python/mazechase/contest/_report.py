"""The standings as a page, a CSV file, JSON and a table, and each author's tracebacks."""

import csv
import json
from dataclasses import asdict, fields
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

from mazechase._native import replay_link
from mazechase.contest._referee import Result
from mazechase.contest._schedule import Settings
from mazechase.contest._standings import Games, Standing, games_by_bot, is_draw


def write(
    out: Path,
    settings: Settings,
    standings: list[Standing],
    results: list[Result],
    site: str | None,
) -> None:
    games = games_by_bot(results)
    rows = [asdict(row) for row in standings]
    (out / "standings.json").write_text(json.dumps(rows, indent=2) + "\n")
    # The byte-order mark tells a spreadsheet how the names are encoded.
    with (out / "standings.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, [field.name for field in fields(Standing)])
        writer.writeheader()
        writer.writerows(row | {"name": _as_text(row["name"])} for row in rows)
    (out / "faults").mkdir(exist_ok=True)
    for name, own in games.items():
        _write_faults(out / "faults" / f"{name.replace('?', '_')}.txt", own)
    links = {it.key: _links(out, it.key, site) for it in results}
    page = _page(settings, standings, games, links)
    (out / "index.html").write_text(page, encoding="utf-8", errors="replace")


def table(standings: list[Standing]) -> str:
    width = max(len("Name"), *(len(row.name) for row in standings))
    lines = [f"Rank  {'Name':{width}}  {'Mean score':>18}  Faults"]
    for row in standings:
        score = _figure(row.mean_score) + (f" +/- {_figure(row.margin)}" if row.margin else "")
        lines.append(f"{row.rank:4}  {row.name:{width}}  {score:>18}  {row.faults:6}")
    return "\n".join(lines)


def _as_text(name: str) -> str:
    """A spreadsheet would take a cell that starts so for a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def _figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 10 or value == 0 else f"{value:.2f}"


def _write_faults(path: Path, own: Games) -> None:
    lost = [(result, fault) for result, side in own if (fault := result.faults[side])]
    texts = [f"Seed {result.seed}, tick {result.ticks}:\n{fault}\n" for result, fault in lost]
    path.unlink(missing_ok=True)
    if texts:
        plain = "".join(it if it.isprintable() or it in "\n\t" else "?" for it in "\n".join(texts))
        path.write_text(plain, encoding="utf-8")


def _links(out: Path, key: str, site: str | None) -> str:
    file = f'<a href="replays/{key}.replay" download>Replay</a>'
    if not site:
        return file
    link = replay_link((out / "replays" / f"{key}.replay").read_bytes(), site)
    return f'<a href="{escape(link)}">Watch</a> {file}'


def _page(
    settings: Settings, standings: list[Standing], games: dict[str, Games], links: dict[str, str]
) -> str:
    is_alone = settings.mode == "solo"
    least = min(0.0, *(row.mean_score - (row.margin or 0) for row in standings))
    most = max(1.0, *(row.mean_score + (row.margin or 0) for row in standings))
    least, most = (least, most) if is_alone else (0.0, 1.0)

    def percent(score: float) -> float:
        return 100 * min(1.0, max(0.0, (score - least) / (most - least)))

    def line(number: int, row: Standing) -> str:
        low, high = (percent(row.mean_score + way * (row.margin or 0)) for way in (-1, 1))
        margin = "" if row.margin is None else f"± {_figure(row.margin)}"
        record = f"{row.wins} of {row.games}"
        if not is_alone:
            record = f"{row.wins} / {row.draws} / {row.games - row.wins - row.draws}"
        return (
            f'<tr><td>{row.rank}<th scope="row"><a href="#bot-{number}">{escape(row.name)}</a>'
            f'<td>{_figure(row.mean_score)}<td class="dim">{margin}<td class="plot"><div>'
            f'<i style="left:{low:.1f}%;width:{high - low:.1f}%"></i>'
            f'<b style="left:{percent(row.mean_score):.1f}%"></b></div>'
            f'<td>{record}<td class="{"bad" if row.faults else "dim"}">{row.faults}'
        )

    def section(number: int, row: Standing) -> str:
        lines = "\n".join(
            _game(result, side, links[result.key]) for result, side in games[row.name]
        )
        against = "" if is_alone else '<th class="words">Against'
        return (
            f"<details><summary>{escape(row.name)}</summary>"
            f'<table id="bot-{number}"><tr><th>Seed{against}<th>Score<th class="words">Result<th>\n'
            f"{lines}</table></details>"
        )

    scoring = "Everyone played the same seeds." if is_alone else "A win scores 1, and a draw 0.5."
    return Template((files(__package__) / "page.html").read_text(encoding="utf-8")).substitute(
        about=f"{escape(settings.description)}: {len(standings)} bots, {len(links):,} games.",
        scoring=scoring,
        move_ms=settings.limits.move_ms,
        record="Cleared" if is_alone else "Won / drawn / lost",
        rows="\n".join(line(*it) for it in enumerate(standings)),
        sections="\n".join(section(*it) for it in enumerate(standings)),
    )


def _game(result: Result, side: int, links: str) -> str:
    others = [it for it in range(len(result.names)) if it != side]
    against = "".join(f'<td class="words">{escape(result.names[it])}' for it in others)
    score = " : ".join(f"{result.scores[it]:,}" for it in (side, *others))
    if fault := result.faults[side]:
        outcome = f'<span class="bad">{escape(fault.splitlines()[-1][:120])}</span>'
    elif not others:
        outcome = "Cleared" if result.winner == side else f"Lasted {result.ticks:,} ticks"
    elif result.winner == side:
        outcome = "Won by the other's fault" if any(result.faults) else "Won"
    else:
        outcome = "Drawn" if is_draw(result) else "Lost"
    return f'<tr><td>{result.seed}{against}<td>{score}<td class="words">{outcome}<td>{links}'
