"""Sort. Until it is kept, the tree is in the address, so reloading and Back just work."""

import re
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, Response, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.browsing.engine.drawing import lettering
from games.guess.browsing.engine.key import Branch, Key, Picture
from games.guess.browsing.views.key import show_key
from games.guess.core.engine.tree import ID_PATTERN
from games.guess.core.engine.wording import question_key, question_text
from games.guess.core.views import fields
from games.guess.files.store.uploads import Uploads
from games.guess.hands import views as hands
from games.guess.hands.engine import MOST, best_splits, places, splits
from games.guess.hands.store import Hand
from games.guess.photos import views as photos
from games.guess.photos.engine import MAX_PHOTO_BYTES
from games.guess.sorting import store
from games.guess.sorting.engine import Sorting, SplitsNothing, Step
from games.guess.you_ask.store.typed import question_meant
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.messages import explain
from games.shared.text import clean
from games.shared.web.context import db, known_player, settings
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show
from games.shared.web.security import accepts_upload

blueprint = Blueprint("sort", __name__, url_prefix="/sort")
blueprint.add_app_template_global(hands.photo_of)

MAX_QUESTION = 100
SUGGESTED = 4
_STEP = re.compile(f"([0-9]{{1,8}}):({ID_PATTERN}):(.*)")


@blueprint.get("")
@for_anyone("tree")
def pick() -> ResponseReturnValue:
    if fields.text("camera"):
        return _ask_for_a_photo()
    title, go = _("Pick some things to sort"), _("Sort them")
    return hands.Picker(title, go, (6,), lambda hand: _url(hand, []), may_add=True).page()


@blueprint.post("/photo")
@accepts_upload(MAX_PHOTO_BYTES)
def add_photo() -> ResponseReturnValue:
    hand = hands.chosen()
    try:
        name = fields.text("typed").strip() or _("Photo %(number)s", number=len(hand.cards) + 1)
        hand = hands.with_card(hand, name, store.keep_photo(_uploads(), photos.sent_photo()))
    except Refused as refusal:
        return _ask_for_a_photo(refusal)
    return redirect(url_for(".pick", **hands.address(hand, fields.text("tree"))), 303)


@blueprint.get("/photo/<token>.jpg")
def photo(token: str) -> Response:
    return photos.as_response(store.kept_photo(_uploads(), token))


@blueprint.get("/steps")
def steps(problem: Refused | None = None) -> ResponseReturnValue:
    hand = hands.chosen().checked()
    sorting, known, asked = _sorting(hand), splits(hand.belief, hand.things), None
    try:
        if fields.text("finish"):
            return redirect(_url(hand, sorting.finished(known).steps))
        if (asked := _asked(hand, sorting)) and fields.text("done"):
            yes = sum(1 << place for place in places(sorting.pile) if fields.text(f"yes{place}"))
            return redirect(_url(hand, sorting.then(asked._replace(yes=yes)).steps))
    except Refused as refusal:
        problem = refusal
    on_the_way = {step.question for step in sorting.way()}
    fresh = (split for split in known if split.question not in on_the_way)
    suggested = [split.question for split in best_splits(fresh, sorting.pile)[:SUGGESTED]]
    return show(
        "guess/sort/steps.html",
        status=422 if problem else 200,
        problem=problem,
        hand=hand,
        sorting=sorting,
        state=_address(hand, sorting.steps),
        undo=_url(hand, sorting.steps[:-1]) if sorting.steps else None,
        pile=[(place, hand.cards[place]) for place in places(sorting.pile)],
        asked=asked,
        question=asked and store.question_of(hand, asked),
        suggested=[(id, hand.belief.questions[id]) for id in suggested],
        doubts=[] if asked else _doubts(hand, sorting),
        fewest=0 if sorting.pile else sorting.fewest(known),
        key=Key(_branch(hand, sorting, sorting.everything)),
        lettering=lettering,
    )


@blueprint.get("/key")
def key() -> ResponseReturnValue:
    hand = hands.chosen()
    if not 0 < len(hand.cards) <= MOST:
        hand.checked()
    sorting = _sorting(hand).finished(splits(hand.belief, hand.things))
    root, back = _branch(hand, sorting, sorting.everything), _url(hand, sorting.steps)
    return show_key(
        _("Which one is it?"), hand.tree.language, root, back, _address(hand, sorting.steps)
    )


@blueprint.post("/steps")
def keep() -> ResponseReturnValue:
    hand = hands.chosen().checked()
    sorting = _sorting(hand).finished(splits(hand.belief, hand.things))
    try:
        slug = store.save(db(), _uploads(), known_player(), fields.text("name"), hand, sorting)
    except Refused as refusal:
        return steps(refusal)
    return redirect(url_for("guess.play.turn", slug=slug), 303)


def _sorting(hand: Hand) -> Sorting:
    found = [_STEP.fullmatch(code) for code in hands.numbered("q")]
    if not all(found):
        raise Refused(_("Part of this address is missing or wrong."))
    made = [
        Step(int(it[1]), int(it[2]), clean(it[3], limit=2 * MAX_QUESTION)) for it in found if it
    ]
    return Sorting(len(hand.cards), made)


def _asked(hand: Hand, sorting: Sorting) -> Step | None:
    """Return the question that the child has tapped or typed, with no Yes as yet."""
    if (id := fields.number_if_any("ask")) in hand.belief.questions:
        step = Step(0, id or 0)
    elif typed := clean(fields.text("question"), limit=MAX_QUESTION):
        words = question_text(typed, hand.tree.language)
        step = Step(0, question_meant(hand.tree, hand.belief, words), words)
    else:
        return None
    keys = [question_key(store.question_of(hand, it).text) for it in (step, *sorting.way())]
    if keys[0] in keys[1:]:
        raise Refused(_("You asked that on the way here, so it cannot split these. Try another."))
    return step if sorting.pile else None


def _doubts(hand: Hand, sorting: Sorting) -> list[tuple[str, str, bool]]:
    """Return where Parlour would have answered the last question otherwise, and its answer."""
    known = {split.question: split for split in splits(hand.belief, hand.things)}
    return [
        (store.question_of(hand, step).text, hand.cards[place].name, bool(its.yes >> place & 1))
        for pile, step in list(sorting.forks.items())[-1:]
        if (its := known.get(step.question))
        for place in places(step.yes & its.no | pile & ~step.yes & its.yes)
    ]


def _branch(hand: Hand, sorting: Sorting, pile: int) -> Branch:
    if step := sorting.forks.get(pile):
        yes, no = (_branch(hand, sorting, side) for side in (step.yes, pile & ~step.yes))
        return Branch(store.question_of(hand, step).text, [(True, yes), (False, no)])
    cards = (hand.cards[place] for place in places(pile))
    pictures = [Picture(it.name, it.emoji, hands.photo_of(it, hand.tree.slug)) for it in cards]
    return Branch(cards=pictures, is_lit=pile == sorting.pile)


def _address(hand: Hand, made: Sequence[Step]) -> dict[str, Any]:
    return hands.address(hand) | hands.numbering("q", ("{}:{}:{}".format(*step) for step in made))


def _url(hand: Hand, made: Sequence[Step]) -> str:
    return url_for("guess.sort.steps", **_address(hand, made))


def _ask_for_a_photo(problem: Refused | None = None) -> Response:
    state = hands.address(hands.chosen(), fields.text("tree"))
    return show(
        "guess/sort/photo.html", status=422 if problem else 200, problem=problem, state=state
    )


def _uploads() -> Uploads:
    return Uploads(settings().data_dir)


@explain.register
def _splits_nothing(error: SplitsNothing) -> str:
    if error.are_all_yes:
        return _("They are all Yes, so that question splits nothing. Change one, or ask another.")
    return _("None is Yes, so that question splits nothing. Tap one, or ask another.")
