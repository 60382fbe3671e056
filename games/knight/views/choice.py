"""Which puzzle an address asks for: a level's, a day's, one that was left, or one being made."""

from games.knight.engine import journey
from games.knight.engine.plans import plan_of, read_plan
from games.knight.messages.play import level_title
from games.knight.store import puzzles
from games.knight.store.puzzles import Task
from games.knight.views.address import Address, Query
from games.shared.language import _, long_date
from games.shared.players.days import today
from games.shared.players.messages import display_name
from games.shared.web.context import db

PUZZLES_PER_LEVEL = 999_999


class Choice:
    def __init__(self, query: Query) -> None:
        self.day = query.day("day")
        self.making: Address | None = None
        self.level: int | None = None
        self.number = query.number("number", 1, PUZZLES_PER_LEVEL) or 1
        fields: dict[str, object]
        if self.day:
            prize = str(self.day) if self.day <= today() else None
            self.task = Task(puzzles.daily(db(), self.day), str(self.day), prize)
            self.title = _("Puzzle of the day") if self.day == today() else long_date(self.day)
            fields = {"day": self.day}
        elif left := query.text("left"):
            challenge = puzzles.left(db(), left)
            self.task = Task(read_plan(challenge.task), challenge.task, challenge=challenge)
            self.title = _("A puzzle from %(name)s", name=display_name(challenge.setter))
            fields = {"left": left}
        elif plan := query.text("plan"):
            puzzle = read_plan(plan)
            self.task = Task(puzzle, plan_of(puzzle))
            self.title = _("Home-made puzzle")
            self.making = query.making(puzzle)
            fields = self.making.fields()
        else:
            self.level = query.number("level", 1, len(journey.LEVELS)) or 1
            puzzle = journey.numbered(self.level, self.number)
            self.task = Task(puzzle, f"{self.level}/{self.number}", str(self.level))
            self.title = level_title(self.level)
            fields = {"level": self.level, "number": self.number}
        self.turn = query.turn()
        self.address = Address("/knight/puzzle", {**fields, "turn": self.turn or None})

    @property
    def another(self) -> str:
        return self.address.link(number=self.number % PUZZLES_PER_LEVEL + 1)

    @property
    def next_level(self) -> str | None:
        level = self.level and journey.level_after(self.level)
        return self.address.link(level=level, number=None) if level else None
