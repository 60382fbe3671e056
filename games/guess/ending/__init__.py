"""The end of a round: counting it, its sticker, and a lesson that is left for later."""
