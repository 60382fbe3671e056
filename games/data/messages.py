"""The sentences for trouble with the database."""

from games.data import second_folder
from games.data.replacing import DatabaseInUse, UnusableBackup
from games.data.transfer import TargetNotEmpty
from games.shared.database import failures
from games.shared.database.engine import BadDatabaseUrl, NoPostgresDriver
from games.shared.language import N_, _
from games.shared.messages import explain, explain_with

explain_with(
    {
        failures.DiskFull: N_(
            "The disk is full, so nothing was saved. Free some space, then try again."
        ),
        failures.DiskFault: N_(
            "The disk could not be read or written. Check that it is not full or failing."
        ),
        failures.ReadOnly: N_(
            "Parlour may not write to its data folder or database. Make it writable and try again."
        ),
        failures.CannotWrite: N_("Parlour cannot write to %(path)s: %(reason)s."),
        failures.Locked: N_(
            "The database is locked by another program or a long job. Try again in a moment."
        ),
        failures.PostgresUnreachable: N_(
            "Parlour cannot reach its PostgreSQL database. Check that it is running, "
            "and that PARLOUR_DATABASE_URL has the right host, user, password and database."
        ),
        failures.EmptyDatabase: N_("This database is empty."),
        failures.ForeignDatabase: N_("This database is not one of Parlour's."),
        failures.NewerDatabase: N_(
            "This database was made by a newer version of Parlour. Upgrade Parlour to open it."
        ),
        failures.OlderParlourRunning: N_(
            "An older Parlour, or another program, is using this database, and upgrading it now "
            "would break that one. Stop it, then try again."
        ),
        BadDatabaseUrl: N_(
            "A database address must look like postgresql://user:password@host/parlour "
            "or sqlite:////full/path/to/parlour.db."
        ),
        NoPostgresDriver: N_(
            "PostgreSQL needs Parlour's postgres extra. In Parlour's folder, run: "
            'pip install ".[postgres]"'
        ),
        DatabaseInUse: N_("The database is in use. Stop Parlour, then try again."),
        TargetNotEmpty: N_(
            "Parlour has already run on that PostgreSQL database, so nothing was copied. "
            "To throw away what is there, stop its servers and add --replace."
        ),
        second_folder.NotAFullPath: N_(
            "Type the folder’s whole path, such as E:\\Parlour or /Volumes/Stick/Parlour."
        ),
        second_folder.InDataFolder: N_(
            "That is inside Parlour’s own data folder. Choose somewhere else."
        ),
        second_folder.FolderMissing: N_("%(folder)s cannot be found. Is its drive plugged in?"),
    }
)


@explain.register
def _damaged(error: failures.Damaged) -> str:
    if error.newest_backup:
        return _(
            "The database is damaged, and Parlour has left it as it is. "
            "`parlour restore FILE` puts a backup in its place. The newest is %(backup)s",
            backup=error.newest_backup,
        )
    return _(
        "The database is damaged, and Parlour has left it as it is. "
        "`parlour restore FILE` puts a backup in its place."
    )


@explain.register
def _missing(error: failures.DatabaseMissing) -> str:
    if error.newest_backup:
        return _(
            "%(file)s is missing. To start afresh, move the backups folder away. "
            "`parlour restore FILE` puts a backup in its place. The newest is %(backup)s",
            file=error.file,
            backup=error.newest_backup,
        )
    return _("The database file has been moved or deleted. Put it back, then try again.")


@explain.register
def _unusable_backup(error: UnusableBackup) -> str:
    if isinstance(error.trouble, failures.Damaged):
        why = _("It is damaged, or is not a backup.")
    else:
        why = explain(error.trouble)
    return _("%(file)s cannot be used. %(why)s Nothing has changed.", file=error.file, why=why)
