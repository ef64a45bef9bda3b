"""A proof is the server's own word that it ranked a result. It still holds after a restore from an older backup."""

import hmac
from datetime import date

import sqlalchemy as sa

from blockfit.server.groups.membership import Member
from blockfit.server.schema import groups


def proofs_for(connection: sa.Connection, member: Member, day: date, moves: str) -> dict[bool, str]:
    """The game's two possible proofs, by whether it was marked as sent later."""
    key = connection.execute(sa.select(groups.c.proof_key).where(groups.c.id == member.group_id)).scalar_one()
    signed = {sent_later: f"ranked:{member.id}:{day}:{moves}:{sent_later:d}" for sent_later in (False, True)}
    return {mark: hmac.new(key.encode(), text.encode(), "sha256").hexdigest()[:20] for mark, text in signed.items()}


def proves(given: str | None, proof: str) -> bool:
    """It takes the same time however much of a guess is right."""
    return hmac.compare_digest((given or "").encode(errors="replace"), proof.encode())
