"""Rulings that wait: for their maker's yes, or for someone else's consent."""

from games.core.play_time import DAY, HOUR
from games.core.refusal import Refusal
from games.moderation.log import save
from storage import mod_log
from storage.db.connection import Tx
from storage.mod_log import ACTS, Act

_QUESTION_SECONDS, _REQUEST_SECONDS = HOUR, DAY
_MOST_REQUESTS = 10  # each calls someone, so one that was refused counts until it would have lapsed


class RulingHasLapsed(Refusal):
    pass


class TooManyRequests(Refusal):
    most: int


def lapses_at(draft: Act) -> float:
    return draft.made_at + (_REQUEST_SECONDS if draft.consent else _QUESTION_SECONDS)


def keep(tx: Tx, act: Act, wall: float) -> Act:
    """A question takes the place of its maker's last one about the same thing."""
    requests = 0
    for other in mod_log.drafts(tx, act.guild_id):
        is_repeated = other.id != act.id and not other.consent and _topic(other) == _topic(act)
        if is_repeated or lapses_at(other) <= wall:
            ACTS.delete(tx, other.id)
        elif other.consent and other.moderator_id == act.moderator_id:
            requests += 1
    if act.consent and requests >= _MOST_REQUESTS:
        raise TooManyRequests(_MOST_REQUESTS)
    return save(tx, act._replace(draft=True, made_at=wall))


def question(tx: Tx, act_id: int, user_id: int, wall: float) -> Act:
    draft = _standing(tx, act_id, wall)
    if draft.consent or draft.moderator_id != user_id:
        raise RulingHasLapsed
    return draft


def request(tx: Tx, act_id: int, wall: float) -> Act:
    draft = _standing(tx, act_id, wall)
    if draft.consent != "asked":
        raise RulingHasLapsed
    return draft


def _standing(tx: Tx, act_id: int, wall: float) -> Act:
    act = ACTS.get(tx, act_id)
    if not act or not act.draft or lapses_at(act) <= wall:
        raise RulingHasLapsed
    return act


def _topic(act: Act) -> tuple[object, ...]:
    return act.moderator_id, act.kind, act.tournament_id, act.player_id, act.game_id
