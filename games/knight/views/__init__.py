from flask import Blueprint

blueprint = Blueprint("knight", __name__, url_prefix="/knight")
