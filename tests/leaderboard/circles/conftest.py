import pytest


@pytest.fixture
def circle(bom, mina):
    """Bom keeps it, Mina is a member, and Jun is a stranger."""
    started = bom.start_circle().json()
    mina.join(started)
    return started
