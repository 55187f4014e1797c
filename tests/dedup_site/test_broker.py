from contextlib import suppress

import pytest
import redis

from dedup_site.celery import app


@pytest.mark.django_db  # It starts the servers.
def test_a_worker_takes_more_work_after_the_broker_died_at_an_acknowledgement(monkeypatch):
    def refuse(*_, **__):
        raise redis.ConnectionError

    with app.connection_for_read() as connection, connection.SimpleQueue("acknowledging") as queue:
        queue.put({})
        slots = queue.channel.qos
        slots.prefetch_count = 1
        message = queue.get_nowait()
        assert not slots.can_consume()
        with monkeypatch.context() as outage, suppress(redis.ConnectionError):
            outage.setattr(redis.client.Pipeline, "execute", refuse)
            message.ack()
        assert slots.can_consume()
