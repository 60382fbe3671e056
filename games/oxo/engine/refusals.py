"""Why a match refuses what someone asks of it."""

from games.shared.errors import NotFound, Refused


class NoSuchGame(NotFound):
    pass


class GameMovedOn(Refused):
    pass


class NotYourTurn(Refused):
    pass


class OnlyWatching(Refused):
    pass


class SomeoneElsesSeat(Refused):
    pass


class NobodyJoined(Refused):
    pass


class AlreadySeated(Refused):
    pass


class SeatTaken(Refused):
    pass


class NothingToTakeBack(Refused):
    pass


class StillPlaying(Refused):
    pass


class OverByThen(Refused):
    pass


class NotYoursToCancel(Refused):
    pass


class AlreadyJoined(Refused):
    pass
