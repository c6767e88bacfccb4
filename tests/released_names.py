"""Fails if a Python name of a release no longer works as it did: `python -m tests.released_names`."""

import io
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import griffe

RELEASES = ("c13e2a7",)
PACKAGES = ("bot", "games", "storage")

_ROOT = Path(__file__).parents[1]
# Classes whose constructor is made from their fields. griffe knows only `@dataclass`.
_RECORDS = {"typing.NamedTuple", "games.refusal.Refusal"}


class ReleaseMissing(Exception):
    pass


def breaks(repository, commit, packages):
    """One line for each way in which the working tree breaks a user of `commit`."""
    with tempfile.TemporaryDirectory() as folder:
        _extract(repository, commit, packages, folder)
        old, new = _load(folder, packages), _load(repository, packages)
        _follow_moves(new)
        return sorted(
            {
                _describe(it)
                for package in packages
                for it in griffe.find_breaking_changes(old[package], new[package])
                if it.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
            }
        )


def _describe(breakage):
    values = (breakage.old_value, breakage.new_value)
    parameter = next((f"({it.name})" for it in values if isinstance(it, griffe.Parameter)), "")
    return f"{breakage.obj.path}{parameter}: {breakage.kind.value}"


def _extract(repository, commit, packages, folder):
    command = ["git", "-C", repository, "archive", "--format=zip", commit, "--", *packages]
    git = subprocess.run(command, capture_output=True, check=False)
    if git.returncode:
        raise ReleaseMissing(
            f"The released commit {commit} cannot be read from this clone, so nothing was checked."
            f" A shallow clone needs `git fetch --unshallow`. git said: {git.stderr.decode().strip()}"
        )
    zipfile.ZipFile(io.BytesIO(git.stdout)).extractall(folder)


def _load(folder, packages):
    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    modules = [loader.load(package, try_relative_path=False) for package in packages]
    loader.resolve_aliases(external=False)
    for module in modules:
        _as_at_run_time(module, packages)
    return loader.modules_collection


def _as_at_run_time(parent, packages):
    for name, member in list(parent.members.items()):
        if not member.runtime or (member.is_alias and _dangles(member, packages)):
            parent.del_member(name)  # it cannot be imported from here
        elif not member.is_alias:
            if not name.startswith("_"):
                member.public = True  # `__all__` hides nothing from an import by name
            if member.is_class and "__init__" not in member.members and _is_record(member):
                member.set_member("__init__", _constructor(member))
            _as_at_run_time(member, packages)


def _follow_moves(tree):
    """griffe would not compare a name that is now imported or inherited with what it was."""
    parents, moves = list(tree.members.values()), []
    for parent in parents:
        for name, member in parent.all_members.items():
            if not member.is_alias:
                parents.append(member)
            else:
                with suppress(griffe.AliasResolutionError):  # another library's
                    moves.append((parent, name, member.final_target))
    for parent, name, target in moves:
        parent.members[name] = target


def _dangles(alias, packages):
    try:
        alias.final_target  # noqa: B018
    except griffe.AliasResolutionError as error:
        return error.alias.target_path.partition(".")[0] in packages
    return False


def _is_record(class_):
    return any(base.canonical_path in _RECORDS for it in (class_, *class_.mro()) for base in it.bases)


def _constructor(record):
    fields = {
        name: member.value
        for class_ in (*reversed(record.mro()), record)
        if class_.path not in _RECORDS
        for name, member in class_.members.items()
        if member.is_attribute and member.annotation and "instance-attribute" in member.labels
    }
    parameters = [
        griffe.Parameter(name, kind=griffe.ParameterKind.positional_or_keyword, default=default)
        for name, default in ({"self": None} | fields).items()
    ]
    return griffe.Function("__init__", parameters=griffe.Parameters(*parameters), lineno=record.lineno)


def main(repository=_ROOT, releases=RELEASES, packages=PACKAGES):
    try:
        found = [f"Since {it}: {line}" for it in releases for line in breaks(repository, it, packages)]
    except ReleaseMissing as error:
        sys.exit(str(error))
    if found:
        sys.exit("\n".join(found))
    print(f"Every public name of {', '.join(releases)} is kept.")


if __name__ == "__main__":
    main()
