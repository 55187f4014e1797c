from playwright.sync_api import expect

from review.moderation.models import Verdict
from review.registry import versions
from review.retraining import tasks
from review.retraining.models import Assessment, TrainingRun
from tests.review.retraining.helpers import RUNS, judged_catalogue


def test_an_admin_trains_compares_activates_and_rolls_back(
    transactional_db, live_server, page, admin, moderator, few_are_enough, settings
):
    shipped = versions.active()
    judged_catalogue(moderator, 12)
    session = settings.SESSION_COOKIE_NAME
    page.context.add_cookies([{"name": session, "value": admin.cookies[session].value, "url": live_server.url}])
    page.goto(f"{live_server.url}/training/")

    page.get_by_role("button", name="Start a run").click()
    expect(page.get_by_text("Waiting for the training worker")).to_be_visible()
    tasks.train()
    assert TrainingRun.objects.values_list("status", "error").get() == ("done", "")
    expect(page.locator("svg.chart").first).to_be_visible()
    page.get_by_role("link", name="See the comparison").click()

    expect(page.locator("svg.chart")).to_have_count(2)
    trained = Assessment.objects.get()
    assert trained.model.trunk_id == shipped.trunk_id
    # Every duplicate here is a copy, which says nothing of second photos.
    assert trained.model.product_threshold == shipped.product_threshold
    assert len(trained.verdict_ids) >= 4
    assert trained.verdicts["after"] != trained.verdicts["before"]
    for override in page.locator("[name=force]").all():  # So few pairs may show a loss by chance.
        override.check()
    page.get_by_role("button", name="Activate").click()
    expect(page.get_by_text("Switching to")).to_be_visible()
    tasks.activate()
    expect(page.get_by_role("heading", name="Live: Quick run")).to_be_visible()

    page.get_by_label("Same photo").fill("0.9")
    expect(page.locator("#implied strong").first).to_contain_text("90% ·")
    page.get_by_role("button", name="Roll back").click()
    expect(page.get_by_text("Switching to")).to_be_visible()
    tasks.activate()
    assert (versions.active(), Verdict.objects.standing().count()) == (shipped, 24)
    expect(page.get_by_role("heading", name="Live: Shipped")).to_be_visible()
    expect(page.get_by_role("button", name="Roll back")).to_have_count(0)


def test_a_deep_run_makes_a_new_tower(live, admin, moderator, few_are_enough, short_fits):
    judged_catalogue(moderator, 18)
    options = {"depth": "neck", "loss": "triplet", "epochs": 1}
    run = TrainingRun.objects.get(pk=admin.post(RUNS, options, format="json").json()["id"])

    tasks.train()

    run.refresh_from_db()
    assert (run.status, run.error) == ("done", "")
    assert run.model.trunk_id != live.trunk_id
    assert run.model.load().manifest.training["settings"]["loss"] == "triplet"
    assert run.model.assessments.get().against == live
