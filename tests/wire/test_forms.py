import pytest

from tests.wire import forms
from tests.wire.faults import ClientRefused

BOX = {"type": 4, "custom_id": "a", "style": 1, "max_length": 5}
MENU = {"type": 3, "custom_id": "b", "options": [{"label": "X", "value": "x"}]}


def modal(*controls, title="T", label="L"):
    labels = [{"type": 18, "label": label, "component": it} for it in controls]
    return {"custom_id": "m", "title": title, "components": labels}


@pytest.mark.parametrize(
    "broken",
    [
        modal(),
        modal(BOX, BOX),
        modal(*(BOX | {"custom_id": str(n)} for n in range(6))),
        modal(BOX, title="t" * 46),
        modal(BOX, label="l" * 46),
        modal(BOX | {"max_length": 4001}),
        modal(BOX | {"value": "too long"}),
        modal(BOX | {"placeholder": "p" * 101}),
        modal(MENU | {"disabled": True}),
        modal(MENU | {"min_values": 0}),
        modal({"type": 2, "custom_id": "button"}),
    ],
)
def test_a_modal_that_discord_would_refuse_is_refused(broken):
    assert list(forms.problems(modal(BOX, MENU))) == []
    assert list(forms.problems(broken))


@pytest.mark.parametrize("wrong", [{"a": None}, {"a": "too long"}, {"a": "a\nb"}, {"b": "y"}, {"c": "x"}])
def test_what_the_client_would_not_send_is_refused(wrong):
    right = {"a": "ok", "b": "x"}
    assert forms.submission(modal(BOX, MENU), right)["custom_id"] == "m"
    with pytest.raises(ClientRefused):
        forms.submission(modal(BOX, MENU), right | wrong)
