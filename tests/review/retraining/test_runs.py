from contextlib import closing

import pytest
from django.db import connections

from catalog.locks import Lock
from ml.model.folder import DEFAULT_MODEL
from ml.training.settings import Progress
from review.registry import versions
from review.retraining import jobs, switching, tasks
from review.retraining.journal import Journal
from review.retraining.models import Schedule, TrainingRun
from tests.review.retraining.helpers import RUNS, judge


class Killed(BaseException):
    pass


@pytest.fixture
def run(admin, moderator, few_are_enough):
    judge(moderator, "duplicate", "different")
    return TrainingRun.objects.get(pk=admin.post(RUNS, {}, format="json").json()["id"])


def work_with(work):
    jobs.run_next(TrainingRun, Lock.TRAINING, work)


def state(run):
    run.refresh_from_db()
    return run.status, run.error


def die(run):
    raise Killed


def test_a_task_that_is_delivered_twice_trains_once(run):
    worked = []
    work_with(worked.append)
    work_with(worked.append)
    assert (worked, state(run)) == ([run], ("done", ""))


def test_a_fault_fails_the_run_with_its_cause(run):
    work_with(lambda run: 1 / 0)
    assert state(run) == ("failed", "division by zero")


def test_a_run_whose_worker_dies_is_resumed_twice_and_then_fails(run):
    states = []
    for _ in range(jobs.ATTEMPTS):
        with pytest.raises(Killed):
            work_with(die)
        tasks.sweep()
        states.append(state(run)[0])
    assert states == ["queued", "queued", "failed"]
    assert "worker stopped" in run.error


def test_the_sweep_leaves_a_run_whose_worker_lives(run):
    TrainingRun.objects.update(status="running")
    with closing(connections.create_connection("default")) as worker:
        worker.cursor().execute("SELECT pg_advisory_lock(%s, 0)", [int(Lock.TRAINING)])
        tasks.sweep()
        worker.cursor().execute("SELECT pg_advisory_unlock_all()")
    assert state(run) == ("running", "")


def test_a_cancelled_run_stops_at_its_next_step(run, admin):
    steps = []

    def work(run):
        journal = Journal(run)
        for stage in ("head", "scorer"):
            journal.report(Progress(stage, 1, 1, 0.5))
            steps.append(stage)
            assert "Head" in admin.get(run.get_absolute_url(), headers={"HX-Request": "true"}).text
            admin.post(f"{RUNS}{run.pk}/cancel/")

    work_with(work)
    assert (steps, state(run)) == (["head"], ("failed", "Cancelled."))
    assert admin.post(f"{RUNS}{run.pk}/cancel/").status_code == 409
    page = admin.get("/training/").text
    assert ("Cancelled" in page, "Failed" in page) == (True, False)


def test_a_double_click_starts_one_run(run, admin):
    assert admin.post("/training/runs/", {"depth": "head"}).url == run.get_absolute_url()
    assert (admin.post(RUNS, {}, format="json").json()["id"], TrainingRun.objects.count()) == (run.pk, 1)


def test_a_switch_does_not_wait_for_another_models_build(live):
    compared, other = (versions.register(DEFAULT_MODEL, name) for name in ("Compared", "Other"))
    with closing(connections.create_connection("default")) as worker, connections["default"].cursor() as cursor:
        worker.cursor().execute(
            "SELECT pg_advisory_lock(%s, 0), pg_advisory_lock(%s, %s)", [int(Lock.BUILD)] * 2 + [compared.pk]
        )
        cursor.execute("SET LOCAL lock_timeout = '2s'")
        switching.activate(other)
    assert versions.active() == other


def test_runs_start_after_every_so_many_verdicts(moderator, few_are_enough):
    Schedule(pk=1, every_verdicts=3).save()
    counts = []
    for decision in ["duplicate", "different", "unsure", "variant", "duplicate", "duplicate", "different"]:
        judge(moderator, decision)
        tasks.sweep()
        work_with(lambda run: None)
        counts.append(TrainingRun.objects.filter(is_automatic=True).count())
    assert counts == [0, 0, 0, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"loss": "triplet"}, "loss"),
        ({"depth": "all"}, "depth"),
        ({"epoch": 3}, "epoch"),
        ({"depth": "neck", "distil": True}, "distil"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(admin, options, field):
    response = admin.post(RUNS, options, format="json")
    assert (response.status_code, list(response.json()["error"]["fields"])) == (400, [field])
