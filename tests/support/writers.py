"""People who keep writing until the server dies, each with a check of what it left behind."""

import random
from io import BytesIO
from itertools import count

import requests
from PIL import Image
from sqlalchemy import func, select

from games.guess.core.models import TreeRow
from games.guess.ending.models import StickerRow
from games.guess.files.engine import write_tree
from games.guess.you_ask.models import MysteryRow
from games.knight.models import Solve
from games.oxo.models import GameRow, Tally
from games.oxo.store import matches
from games.shared.challenges.models import Challenge, Result
from games.shared.players.models import Player as Person
from tests.support.data import player_names
from tests.support.erasing import tables_holding
from tests.support.grown_ups import files_holding, unlocked
from tests.support.guess import GuessPlayer, plant, stored, ways
from tests.support.knight import Visitor
from tests.support.mystery import Asker
from tests.support.oxo import API, DRAW, Player, squares
from tests.support.photos import plain
from tests.support.tree_files import PETS, chain


class Writer:
    """`write` notes in `acknowledged` each write that the server has answered."""

    def __init__(self, family):
        self.acknowledged = []
        self.numbers = count()


def teach(url, slug, number, kind="beast"):
    chance, teacher = random.Random(number), GuessPlayer(url).open(f"/guess/{slug}")
    while teacher.can("Not sure"):
        teacher.click(chance.choice(["Yes", "No"]))
    teacher.click("No").click("Teach me").name_it(f"{kind} {number}")
    while teacher.can("Not sure"):  # The question of an earlier lesson that fits these answers too.
        teacher.click("No")
    go_on = "Show me" if teacher.can("Remember it") else "Next"
    teacher.click(go_on, question=f"Is it number {number}?", answer="yes").click("Remember it")
    if teacher.can("Not sure"):  # A tree with enough questions asks a few more.
        teacher.click("Skip")
    assert "Now I know" in teacher.prompt
    return teacher


def photograph(teacher, number):
    photo = plain("red", photo_size(number))
    assert teacher.click("Use this photo", photo=(BytesIO(photo), "1.jpg")).status == 200


def photo_size(number):
    return 100 + number % 100, 100 + number // 100


def beasts(tree):
    """Return the id of each thing that was taught, by its number."""
    names = {id_: thing.name for id_, thing in tree.things.items() if "beast" in thing.name}
    return {int(name.split()[-1]): id_ for id_, name in names.items()}


class Lessons(Writer):
    def __init__(self, family):
        super().__init__(family)
        self.slug = plant(family, PETS)

    def write(self, url):
        teach(url, self.slug, number := next(self.numbers))
        self.acknowledged.append(number)

    def check(self, family):
        tree = stored(family, self.slug)
        taught = beasts(tree)
        assert taught.keys() >= set(self.acknowledged)
        assert len(ways(tree)) == len(tree.questions) + 1 == len(PETS.things) + len(taught)
        assert {line.thing for line in tree.history[len(PETS.history) :]} == set(taught.values())
        assert {tree.things[id_].plays for id_ in taught.values()} == {1}


class Photos(Lessons):
    def write(self, url):
        number = next(self.numbers)
        photograph(teach(url, self.slug, number), number)
        self.acknowledged.append(number)

    def check(self, family):
        tree = stored(family, self.slug)
        shown = {number: id_ for number, id_ in beasts(tree).items() if id_ in tree.photos}
        assert shown.keys() >= set(self.acknowledged)
        assert {line.thing for line in tree.history if line.kind == "photo"} == set(shown.values())
        for number, id_ in shown.items():
            assert Image.open(BytesIO(tree.photos[id_])).size == photo_size(number)


class Erasures(Lessons):
    def write(self, url):
        number = next(self.numbers)
        tab = teach(url, self.slug, number, kind=self.word(number))
        photograph(tab, number)
        unlocked(tab).visit(self.slug, self.word(number)).click("Erase it for good").click(
            "Erase for good"
        )
        assert tab.text("h1") == "Erased for good"
        self.acknowledged.append(number)

    def check(self, family):
        tree = stored(family, self.slug)
        taught = {id_: thing.name for id_, thing in tree.things.items() if "stink" in thing.name}
        gone = set(range(next(self.numbers))) - {int(name.split()[-1]) for name in taught.values()}
        assert gone >= set(self.acknowledged)
        assert len(ways(tree)) == len(tree.questions) + 1 == len(PETS.things) + len(taught)
        assert {line.thing for line in tree.history if line.kind == "teach"} == {3, *taught}
        assert not tables_holding(family, *map(self.word, gone))
        for number in self.acknowledged:
            files = files_holding(self.word(number), family.settings.data_dir)
            assert not [name for name in files if name.startswith("parlour.db")]

    @staticmethod
    def word(number):
        return f"stink{number}pot"


class Imports(Writer):
    TREE = chain(200)

    def write(self, url):
        number, file = next(self.numbers), BytesIO(write_tree(self.TREE, "json"))
        page = unlocked(GuessPlayer(url)).open("/guess/load")
        page.click("Load", file=(file, "tree.json"), name=f"Import {number}")
        assert page.click("Yes, load it").status == 200
        self.acknowledged.append(f"import-{number}")

    def check(self, family):
        with family.db.read() as session:
            slugs = session.scalars(select(TreeRow.slug).where(TreeRow.slug.like("import-%"))).all()
        assert set(slugs) >= set(self.acknowledged)
        for slug in slugs:
            assert len(ways(stored(family, slug))) == len(self.TREE.things)


class StarterLessons(Writer):
    """This teaches Animals a thing, and puts the lesson back."""

    def write(self, url):
        tab = teach(url, "animals", number := next(self.numbers))
        self.acknowledged.append((number, "teach"))
        assert tab.open("/guess/animals/history").click("Put back").status == 200
        self.acknowledged.append((number, "forget"))

    def check(self, family):
        tree = stored(family, "anything")
        lines = {(line.mentions[0].words, line.kind) for line in tree.history if line.mentions}
        assert lines >= {(f"a beast {number}", kind) for number, kind in self.acknowledged}
        taught, put_back = ({name for name, it in lines if it == k} for k in ("teach", "forget"))
        assert {f"a beast {number}" for number in beasts(tree)} == {
            it for it in taught - put_back if "beast" in it
        }


class Mysteries(Writer):
    def write(self, url):
        name = f"Asker {next(self.numbers)}"
        asker = Asker(url).become(name).open("/guess/food/ask")
        for clues in count(1):
            assert (
                asker.click((asker.choices("offered") or asker.choices("suspects"))[0]).status
                == 200
            )
            self.acknowledged.append((name, clues))
            if asker.page.select("[data-celebrate]"):
                return

    def check(self, family):
        with family.db.read() as session:
            rounds = session.scalars(select(MysteryRow)).all()
            clues = {row.player.name: len(row.clues) for row in rounds}
            found = {(row.player.name, row.thing_id) for row in rounds if row.found}
            stickers = set(
                session.execute(select(Person.name, StickerRow.thing_id).join(StickerRow))
            )
        assert all(clues[name] >= given for name, given in self.acknowledged)
        assert found == {sticker for sticker in stickers if sticker[0].startswith("Asker")}


class HiddenSecrets(Writer):
    def write(self, url):
        number = next(self.numbers)
        address = Asker(url).become(f"Hider {number}").hide("food", "apple").path
        self.acknowledged.append((address, "hidden"))
        assert Asker(url).become(f"Seeker {number}").open(address).type("apple").status == 200
        self.acknowledged.append((address, "found"))

    def check(self, family):
        with family.db.read() as session:
            hidden = set(session.scalars(select(Challenge.id).filter_by(game="guess")))
            told = set(session.scalars(select(Result.challenge_id))) & hidden
            found = set(session.scalars(select(MysteryRow.challenge_id).where(MysteryRow.found)))
        assert told == found - {None}
        for address, stage in self.acknowledged:
            assert address.rpartition("/")[2] in (told if stage == "found" else hidden)


class LeftForLater(Lessons):
    """A child sets out to teach a secret, and then leaves a lesson for a grown-up."""

    def write(self, url):
        child = GuessPlayer(url).become(name := f"Child {next(self.numbers)}")
        assert child.open(f"/guess/hide?tree={self.slug}").click("Teach me a new one").status == 200
        self.acknowledged.append((name, "guess-plan"))
        assert (
            child.play(
                self.slug, "Yes", "No", "Teach me", "I can’t type yet", "Ask a grown-up"
            ).status
            == 200
        )
        self.acknowledged.append((name, "lesson"))

    def check(self, family):
        with family.db.read() as session:
            left = {(each.setter.name, each.game) for each in session.scalars(select(Challenge))}
        assert left >= set(self.acknowledged)


class Moves(Writer):
    RULES = "classic"

    def write(self, url):
        player = Player(url).start("easy", rules=self.RULES)
        while square := player.page.select_one("#board button:not([aria-disabled])"):
            assert player.press(square).status == 200
            self.acknowledged.append((player.game_id, len(player.page.select(".square .mark"))))

    def check(self, family):
        for id_, moves in dict(self.acknowledged).items():
            assert len(matches.load(family.db, id_).game.moves) >= moves > 0
        with family.db.read() as session:
            ids = session.scalars(select(GameRow.id).where(GameRow.x_holder != "api")).all()
            counted = session.scalar(select(func.sum(Tally.won + Tally.drew + Tally.lost))) or 0
        played = [matches.load(family.db, id_) for id_ in ids]
        # An ending is never stored without its score, and an owed reply comes at the next look.
        assert counted == sum(bool(match.game.outcome) for match in played)
        for match in (match for match in played if match.computer_to_move):
            family.browser().open(f"/oxo/games/{match.id}")
            assert matches.load(family.db, match.id).game.moves[:-1] == match.game.moves


class UltimateMoves(Moves):
    RULES = "ultimate"


class ApiMoves(Moves):
    """With no pages to read, this one keeps the server writing nearly all the time."""

    def write(self, url):
        with requests.Session() as client:
            game = client.get(f"{url}{API}/ai").json()
            while game["status"] != "FINISHED":
                taken = {(move["x"], move["y"]) for move in game.get("moves", [])}
                x, y = next(square for square in squares(DRAW) if square not in taken)
                game = client.post(f"{url}{API}?gameId={game['id']}", json={"x": x, "y": y}).json()
                self.acknowledged.append((game["id"], len(game["moves"])))


class Stars(Writer):
    NAME = "Hopper"

    def write(self, url):
        self.acknowledged.append(self.win_stars(url))

    def win_stars(self, url):
        number = next(self.numbers)
        child = Visitor(url).become(f"{self.NAME} {number}").open("/knight/puzzle?level=1")
        assert "3 of 3" in child.tap(*child.squares(".target")).text("#stars")
        return number

    def check(self, family):
        assert self.with_stars(family) >= {f"{self.NAME} {number}" for number in self.acknowledged}

    @staticmethod
    def with_stars(family):
        with family.db.read() as session:
            return {won.player.name for won in session.scalars(select(Solve)) if won.stars == 3}


class KnightPuzzles(Writer):
    """A child leaves a puzzle, another solves it, and then leaves a hint and a drill in hand."""

    def write(self, url):
        number = next(self.numbers)
        maker, solver = (Visitor(url).become(f"{who} {number}") for who in ("Maker", "Solver"))
        left = maker.open("/knight/make?plan=.F-..-N.").click("Leave it").path
        assert "3 of 3" in solver.open(left).tap("b3").text("#stars")
        assert solver.open("/knight/puzzle?level=13").click("Hint").squares(".hint")
        assert solver.open("/knight/drill").click("No clock").tap("g6").knight == "g6"
        self.acknowledged.append((number, left))

    def check(self, family):
        for number, left in self.acknowledged:
            maker, solver = (
                family.browser(Visitor).become(f"{who} {number}") for who in ("Maker", "Solver")
            )
            assert f"Solver {number} solved" in maker.open(left).text("#results")
            assert solver.open("/knight/puzzle?level=13").squares(".hint")
            assert solver.open("/knight/drill").knight == "g6"


class Merges(Stars):
    """A child wins stars under a mistyped name, which a grown-up merges into the right one."""

    NAME = "Typo"

    def __init__(self, family):
        super().__init__(family)
        self.begun = []

    def write(self, url):
        number = self.win_stars(url)
        self.begun.append(number)
        mum = unlocked(Player(url).become(f"Right {number}")).open("/grown-ups/players")
        mum.press(next(a for a in mum.page.select("main a") if f"Typo {number} " in f"{a.text} "))
        mum.click("Rename", name=f"Right {number}").click("They are the same person")
        assert mum.click("Merge").status == 200
        self.acknowledged.append(number)

    def check(self, family):
        names, with_stars = player_names(family.app), self.with_stars(family)
        merged = {number for number in self.begun if f"Typo {number}" not in names}
        assert merged >= set(self.acknowledged)
        for number in self.begun:
            holder = f"Right {number}" if number in merged else f"Typo {number}"
            assert with_stars & {f"Typo {number}", f"Right {number}"} == {holder}
