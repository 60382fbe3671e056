"""Why a photo was refused."""

from games.guess.core.store.photos import NoSuchPhoto
from games.guess.photos import engine, store
from games.shared.language import N_, _, number
from games.shared.messages import explain, explain_with

_MILLION = 1_000_000


explain_with(
    {
        engine.NotAPhoto: N_(
            "That is not a photo that I can read. Choose a JPEG, PNG, WebP, AVIF or GIF."
        ),
        engine.HeicPhoto: N_(
            "That is a HEIC photo, which I cannot read. Save it as a JPEG, "
            "or take a screenshot of it, and choose that."
        ),
        engine.DamagedPhoto: N_(
            "That photo is damaged, or Parlour’s computer is too short of memory. Try another."
        ),
        NoSuchPhoto: N_("That photo is not here. It may have been changed or taken off."),
        store.SamePhoto: N_("It has that photo already."),
        store.PhotoChanged: N_("Its photo has just been changed, so I have left it as it is."),
    }
)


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
