"""Putting a photo on a thing, and taking it off."""

from games.guess.core.engine.changes import SetPhoto
from games.guess.core.engine.refusals import Stale, check_thing
from games.guess.core.store.editor import Editor
from games.guess.core.store.photos import keep, photo_key
from games.shared.errors import Refused


class SamePhoto(Refused):
    pass


class PhotoChanged(Stale):
    pass


def set_photo(editor: Editor, thing: int, was: str, photo: bytes = b"") -> SetPhoto:
    """The change holds only a key, so that a photo's bytes are in one place."""
    check_thing(editor.known.tree.things, thing)
    key, present = photo_key(photo) if photo else "", editor.known.tree.things[thing].photo
    if key and key == present:
        raise SamePhoto
    if was != present or key == present:
        raise PhotoChanged
    if photo:
        keep(editor.session, editor.root.id, thing, photo)
    return SetPhoto(thing, key)
