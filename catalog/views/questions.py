"""The question on an import's page, with a preview that follows the answer as it is chosen."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from catalog.access import is_htmx
from catalog.feeds.questions import COLUMNS, IGNORE, ROLES, SINGLE_ROLES, Question, Reply, checked
from catalog.feeds.rows import FeedError
from catalog.imports import previews, services
from catalog.models import FeedImport
from catalog.retelling import retold
from catalog.views.common import go_to, merchant_or_admin

MANY_COLUMNS = 20


@require_POST
@merchant_or_admin
def answer(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(FeedImport.objects.visible_to(request.user), pk=pk)
    waiting = previews.question_of(job)
    if not waiting or waiting[0].key != request.POST.get("question"):
        messages.info(request, _("That question has been answered already."))
        return go_to(request, job.get_absolute_url())
    question = waiting[0]
    roles = None
    try:
        reply = _reply(request, question)
        roles = reply.roles(question) if question.kind == COLUMNS else None
        if not is_htmx(request):
            services.answer_import(job, reply, skip="skip" in request.POST)
            return go_to(request, job.get_absolute_url())
        errors = []
    except FeedError as error:
        errors = [retold(error)]
    except ValidationError as error:
        errors = error.messages
    return render(request, "catalog/import.html", {"job": job, "errors": errors} | question_context(job, roles))


def _reply(request: HttpRequest, question: Question) -> Reply:
    if question.kind == COLUMNS:
        chosen_roles = ((name, request.POST.get(f"role-{index}")) for index, name in enumerate(question.columns))
        return Reply(columns={name: role for name, role in chosen_roles if role})
    chosen: dict[str, Any] = {question.kind: request.POST.get("choice", "")}
    return Reply(**chosen)


def question_context(job: FeedImport, roles: list[str] | None = None) -> dict[str, Any]:
    if not (waiting := previews.question_of(job)):
        return {}
    question, thumbnails = waiting
    if question.kind != COLUMNS:
        for listing in (listing for choice in question.choices for listing in choice.get("listings", ())):
            listing |= previews.pictured(listing["photos"], thumbnails)
        return {"question": question}
    roles = roles or question.guess
    rows, bad_rows = previews.first_listings(question, roles)
    columns = previews.columns_of(question, roles)
    context = {
        "question": question,
        # Empty ones are left out only where they are many.
        "columns": [
            one | {"index": index}
            for index, one in enumerate(columns)
            if one["examples"] or one["role"] != IGNORE or len(columns) <= MANY_COLUMNS
        ],
        "roles": {role: label for role, label in ROLES.items() if role != "merchant" or not job.merchant_id},
        "listings": [vars(row) | previews.pictured(row.photos, thumbnails) for row in rows],
        "single_roles": SINGLE_ROLES,
        "bad_rows": bad_rows,
    }
    try:
        checked(roles)
    except FeedError as error:
        context |= {"fault": str(error)}
    return context
