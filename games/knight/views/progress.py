"""What Knight tells the home page and a player's own page."""

from flask import url_for

from games.knight.engine.journey import LEVELS, WORLDS
from games.knight.engine.notation import size_name
from games.knight.messages.play import level_title, stopwatch, world_name
from games.knight.models import DrillRecord, Solve
from games.knight.store import bests, drills, puzzles
from games.shared.challenges import views as challenges
from games.shared.challenges.models import Challenge, Result
from games.shared.language import _, ngettext
from games.shared.players.days import today
from games.shared.players.messages import display_name
from games.shared.players.models import Player
from games.shared.web.context import db
from games.shared.web.offer import Achievement, Belonging, Daily, News, Sticker

LONGEST_RUN = 16
WORLD_EMOJI = {"meadow": "🌼", "carrots": "🥕", "gates": "🏰", "guards": "💂", "layers": "🎈"}


def news(limit: int) -> list[News]:
    """A run of levels is told once, so that it leaves room for the other games."""
    solves: dict[tuple[int, bool], Solve] = {}
    for solve in bests.latest(db(), Solve, limit * LONGEST_RUN):
        solves.setdefault((solve.player_id, solve.level is None), solve)
    drills = bests.latest(db(), DrillRecord, limit)
    items = [*map(_solve_news, solves.values()), *map(_drill_news, drills)]
    return sorted(items, key=lambda item: item.at, reverse=True)[:limit]


def dailies() -> list[Daily]:
    solves = bests.ranking(db(), Solve, puzzle=str(today()))
    results = [(solve.player, _how(solve)) for solve in solves]
    return [Daily("🐴", _("Knight puzzle of the day"), url_for("knight.puzzles.daily"), results)]


def achievements(player: Player) -> list[Achievement]:
    solves, levels = bests.bests_of(db(), Solve, player), url_for("knight.journey.worlds")
    earned = []
    if stars := sum(solve.stars for solve in solves if solve.level):
        text = _("%(won)s of %(all)s stars in Knight", won=stars, all=3 * len(LEVELS))
        earned.append(Achievement("⭐", text, levels))
    if days := [solve.stars for solve in solves if not solve.level]:
        text = ngettext(
            "%(num)s Knight puzzle of the day, with %(won)s of %(all)s stars",
            "%(num)s Knight puzzles of the day, with %(won)s of %(all)s stars",
            len(days),
            won=sum(days),
            all=3 * len(days),
        )
        earned.append(Achievement("🐴", text, levels))
    for record in bests.bests_of(db(), DrillRecord, player):
        earned.append(Achievement("👑", _drill_best(record), _drill_url(record)))
    return earned


def stickers(player: Player) -> list[Sticker]:
    """One for each world that is finished, which shines if it has every star."""
    stars = {solve.level: solve.stars for solve in bests.bests_of(db(), Solve, player)}
    fewest = {world: min(stars.get(level, 0) for level in WORLDS[world]) for world in WORLDS}
    return [
        Sticker(
            world_name(world),
            WORLD_EMOJI[world],
            url_for("knight.journey.worlds", _anchor=world),
            shiny=won == 3,
            won=won > 0,
            set=_("Knight’s journey"),
        )
        for world, won in fewest.items()
    ]


def belongings(player: Player) -> list[Belonging]:
    found = []
    if stars := sum(solve.stars for solve in bests.bests_of(db(), Solve, player)):
        words = ngettext("%(num)s star", "%(num)s stars", stars)
        found.append(Belonging("⭐", words, is_reward=True))
    if bests.bests_of(db(), DrillRecord, player):
        found.append(Belonging("👑", _("a record for dodging the queen"), is_reward=True))
    is_drilling = any(run.target for run in drills.recall(db(), player))
    if is_drilling or puzzles.has_one_under_way(db(), player):
        found.append(Belonging("🐴", _("an unfinished game of Knight")))
    return found


def waiting() -> list[News]:
    def url(challenge: Challenge) -> str:
        return url_for("knight.making.left", challenge_id=challenge.id)

    def left(challenge: Challenge) -> str:
        return _("%(name)s made you a Knight puzzle", name=display_name(challenge.setter))

    return challenges.waiting(puzzles.GAME, "🧩", url, left, solved_yours)


def solved_yours(result: Result) -> str:
    hops, how = (result.how or "").split()
    name = display_name(result.player)
    if how == "hinted":
        return ngettext(
            "%(name)s solved your puzzle in %(num)s hop, with a hint",
            "%(name)s solved your puzzle in %(num)s hops, with a hint",
            int(hops),
            name=name,
        )
    return ngettext(
        "%(name)s solved your puzzle in %(num)s hop",
        "%(name)s solved your puzzle in %(num)s hops",
        int(hops),
        name=name,
    )


def _how(solve: Solve) -> str:
    if solve.hinted:
        return ngettext("in %(num)s hop, with a hint", "in %(num)s hops, with a hint", solve.moves)
    return ngettext("in %(num)s hop", "in %(num)s hops", solve.moves)


def _solve_news(solve: Solve) -> News:
    name = display_name(solve.player)
    if not solve.level:
        text = _("%(name)s solved a Knight puzzle of the day", name=name)
        return News(solve.at, "🐴", text, url_for("knight.puzzles.puzzle", day=solve.puzzle))
    text = ngettext(
        "%(name)s won %(num)s star in Knight’s “%(level)s”",
        "%(name)s won %(num)s stars in Knight’s “%(level)s”",
        solve.stars,
        name=name,
        level=level_title(solve.level),
    )
    return News(solve.at, "⭐", text, url_for("knight.puzzles.puzzle", level=solve.level))


def _drill_news(record: DrillRecord) -> News:
    name, time = display_name(record.player), stopwatch(record.milliseconds)
    if record.timed:
        text = _("%(name)s dodged the queen in %(time)s", name=name, time=time)
    else:
        text = ngettext(
            "%(name)s dodged the queen in %(num)s hop",
            "%(name)s dodged the queen in %(num)s hops",
            record.hops,
            name=name,
        )
    return News(record.at, "👑", text, _drill_url(record))


def _drill_best(record: DrillRecord) -> str:
    size, time = size_name((record.side, record.side)), stopwatch(record.milliseconds)
    if record.timed:
        return _("The %(size)s drill in %(time)s", size=size, time=time)
    return ngettext(
        "The %(size)s drill in %(num)s hop",
        "The %(size)s drill in %(num)s hops",
        record.hops,
        size=size,
    )


def _drill_url(record: DrillRecord) -> str:
    return url_for("knight.drill.page", size=record.side)
