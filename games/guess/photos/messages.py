"""Why a photo was refused."""

from games.guess.core.store.photos import NoSuchPhoto
from games.guess.photos import engine, store
from games.shared.language import _, number
from games.shared.messages import explain

_MILLION = 1_000_000


@explain.register
def _not_a_photo(_error: engine.NotAPhoto) -> str:
    return _("That is not a photo that I can read. Choose a JPEG, PNG, WebP, AVIF or GIF.")


@explain.register
def _heic(_error: engine.HeicPhoto) -> str:
    return _(
        "That is a HEIC photo, which I cannot read. Save it as a JPEG, "
        "or take a screenshot of it, and choose that."
    )


@explain.register
def _damaged(_error: engine.DamagedPhoto) -> str:
    return _("That photo is damaged, or only part of it is there. Try another.")


@explain.register
def _too_big(error: engine.PhotoTooBig) -> str:
    return _(
        "That photo is too big. The most is %(size)s MB.", size=number(error.most_bytes // _MILLION)
    )


@explain.register
def _too_many_pixels(error: engine.TooManyPixels) -> str:
    return _(
        "That photo has too many pixels. The most for its kind is %(most)s megapixels, "
        "so make it smaller and choose it again.",
        most=number(error.most // _MILLION),
    )


@explain.register
def _no_memory(_error: engine.NoMemoryForPhoto) -> str:
    return _(
        "Parlour’s computer is too short of memory to read that photo. "
        "Close some other programs there, or choose a smaller one."
    )


@explain.register
def _no_such_photo(_error: NoSuchPhoto) -> str:
    return _("That photo is not here. It may have been changed or taken off.")


@explain.register
def _same_photo(_error: store.SamePhoto) -> str:
    return _("It has that photo already.")


@explain.register
def _photo_changed(_error: store.PhotoChanged) -> str:
    return _("Its photo has just been changed, so I have left it as it is.")
