"""Modals: Discord's documented rules for them, and what the client sends when one is filled in."""

from collections.abc import Iterator, Mapping

from tests.wire import limits
from tests.wire.faults import ClientRefused
from tests.wire.limits import Json
from tests.wire.model import User

_MENU, _TEXT, _PERSON, _DISPLAY, _LABEL = 3, 4, 5, 10, 18

Values = Mapping[str, str | User | None]


def problems(modal: Json) -> Iterator[str]:
    yield from _sized("modal", modal, custom_id=100, title=45, components=5)
    for display in _of_type(modal, _DISPLAY):
        yield from _sized("text display", display, content=4000)
    labels = [it for it in modal.get("components") or [] if it["type"] != _DISPLAY]
    for label in labels:
        if label["type"] != _LABEL or label["component"]["type"] not in (_MENU, _TEXT, _PERSON):
            yield "the stand-in knows only labels around a text input, a string select or a user select"
            return
        yield from _sized("label", label, label=45)
        if label.get("description") is not None:
            yield from _sized("label", label, description=100)
        yield from _control(label["component"])
    if len(controls(modal)) != len(labels):
        yield "duplicate custom_id"


def controls(modal: Json) -> dict[str, Json]:
    return {it["component"]["custom_id"]: it["component"] for it in _of_type(modal, _LABEL)}


def shown(modal: Json) -> dict[str, str]:
    """What each field holds when the modal opens."""
    return {name: _preset(it) for name, it in controls(modal).items()}


def submission(modal: Json, values: Values) -> Json:
    """A field that is not in `values` stays as it was shown, and None empties one."""
    fields = controls(modal)
    if unknown := values.keys() - fields.keys():
        raise ClientRefused(f"the modal has no field {unknown}")
    given = {name: str(it.id) if isinstance(it, User) else it or "" for name, it in values.items()}
    answers = [_answer(fields[name], value) for name, value in (shown(modal) | given).items()]
    components: list[Json] = [{"type": _DISPLAY} for _ in _of_type(modal, _DISPLAY)]
    components += [{"type": _LABEL, "component": it} for it in answers]
    return {"custom_id": modal["custom_id"], "components": components}


def _of_type(modal: Json, kind: int) -> list[Json]:
    return [it for it in modal.get("components") or [] if it["type"] == kind]


def _sized(what: str, item: Json, /, **caps: int) -> Iterator[str]:
    return (
        f"{what}.{key} needs 1-{cap}" for key, cap in caps.items() if not 0 < len(item.get(key) or "") <= cap
    )


def _control(control: Json) -> Iterator[str]:
    yield from _sized("field", control, custom_id=100)
    if control.get("disabled"):
        yield "a modal cannot have a disabled component"
    if control["type"] == _TEXT:
        shortest, longest = control.get("min_length", 0), control.get("max_length", 4000)
        if control.get("style") not in (1, 2) or "label" in control:
            yield "a text input needs a style, and has no label of its own"
        if not (0 <= shortest <= longest <= 4000 and longest):
            yield "a text input takes 1-4000 characters"
        if "value" in control and not shortest <= len(control["value"]) <= longest:
            yield "a text input's value does not fit it"
        yield from limits.over("text input", control, placeholder=100)
        return
    yield from limits.over("select", control, placeholder=150, options=25)
    if control.get("required", True) and control.get("min_values", 1) == 0:
        yield "a required select needs min_values of 1 or more"
    if control["type"] == _MENU:
        yield from limits.select(control)


def _preset(control: Json) -> str:
    chosen = [it["value"] for it in control.get("options", []) if it.get("default")]
    chosen += [str(it["id"]) for it in control.get("default_values", [])]
    return str(chosen[0] if chosen else control.get("value", ""))


def _answer(control: Json, value: str) -> Json:
    name, kind = control["custom_id"], control["type"]
    if not value and control.get("required", True):
        raise ClientRefused(f"{name} is required")
    if kind != _TEXT:
        if value and kind == _MENU and value not in (it["value"] for it in control["options"]):
            raise ClientRefused(f"{name} does not offer {value}")
        return {"type": kind, "custom_id": name, "values": [value] if value else []}
    if value and not control.get("min_length", 0) <= len(value) <= control.get("max_length", 4000):
        raise ClientRefused(f"{name}: bad length")
    if "\n" in value and control["style"] == 1:
        raise ClientRefused(f"{name} takes one line")
    return {"type": kind, "custom_id": name, "value": value}
