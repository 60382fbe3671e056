"""A small tree as a plain key, to print or to show on a wall."""

from flask import Response, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.browsing.engine.drawing import lettering
from games.guess.browsing.engine.key import MOST_CARDS, Branch, Key, Picture
from games.guess.browsing.store.outline import worded
from games.guess.browsing.store.pictures import picture_of
from games.guess.core.engine.tree import Node
from games.guess.core.views import fields
from games.shared.web.context import db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show


@for_anyone("slug", "blank")
def of_tree(slug: str) -> ResponseReturnValue:
    (label, _, tree, _), picture = picture_of(db(), slug)
    if len(tree.things) > MOST_CARDS or not picture.root:
        return redirect(url_for("guess.sort.pick", tree=slug))
    if sum(bool(node.thing) for node in picture.nodes.values()) > MOST_CARDS:
        # Some things are in several places, so Parlour sorts them afresh.
        cards = {f"c{place}": thing for place, thing in enumerate(tree.things)}
        return redirect(url_for("guess.sort.key", tree=slug, **cards))  # type: ignore[arg-type]

    def branch(node: Node) -> Branch:
        it = worded(tree, node)
        if not node.thing:
            return Branch(it.text, [(side.branch, branch(side)) for side in picture.children(node)])
        photo = it.photo and url_for("guess.photos.send_photo", slug=slug, key=it.photo)
        return Branch(cards=[Picture(it.text, it.emoji, photo)])

    back = url_for(".tree", slug=slug)
    return show_key(label.name, label.language, branch(picture.root), back, {"slug": slug})


def show_key(
    title: str, language: str, root: Branch, back: str, address: dict[str, str]
) -> Response:
    """`address` has the parts of this page's own."""
    is_blank = bool(fields.text("blank"))
    context = {"title": title, "language": language, "back": back, "address": address}
    return show(
        "guess/key.html",
        status=200,
        key=Key(root),
        is_blank=is_blank,
        lettering=lettering,
        **context,
    )
