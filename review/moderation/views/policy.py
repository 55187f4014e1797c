"""The admin's page: policy, auto-confirm, and reverting verdicts. Each change is previewed by GET and made by POST."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from catalog.retelling import retold
from review.moderation.actions import auto_confirm, policy, undo
from review.moderation.forms import PolicyForm, RevertForm, RuleForm
from review.moderation.models import Policy, Step
from review.moderation.reading import queue, statements
from review.moderation.views.common import admin_only, cleaned


@require_http_methods(["GET", "POST"])
@admin_only
def policy_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        policy.set_policy(admin=request.user, **cleaned(PolicyForm(request.POST)))
        messages.success(request, _("The policy is saved. It applies to existing groups and pairs too."))
        return redirect("review:policy")
    rule = auto_confirm.current_rule()
    context = {
        **_policy_preview(request),
        "rule": rule,
        "is_paused": rule and auto_confirm.is_paused(rule),
        "running": Step.objects.filter(state__in=[Step.State.RUNNING, Step.State.UNDOING]).order_by("pk")[:5],
        **_rule_preview(request),
        **_revert_preview(request),
    }
    return render(request, "review/policy.html", context)


def _policy_preview(request: HttpRequest) -> dict[str, Any]:
    form = PolicyForm(request.GET if "same_merchant" in request.GET else None, initial=model_to_dict(Policy.current()))
    if not form.is_valid():
        return {"policy_form": form}
    preview = policy.preview(**form.cleaned_data)
    lead = (
        _("This policy")
        if preview.is_whole
        else _("In the newest %(limit)s groups alone, it") % {"limit": f"{policy.MOST_GROUPS_PREVIEWED:,}"}
    )
    effect = statements.state(lead, preview.effect)
    return {"policy_form": form, "preview": preview, "effect": effect, "most_counted": queue.MOST_COUNTED}


def _rule_preview(request: HttpRequest) -> dict[str, Any]:
    form = RuleForm(request.GET if "min_score" in request.GET else None)
    return {"rule_form": form, "record": auto_confirm.track_record(**form.cleaned_data) if form.is_valid() else None}


def _revert_preview(request: HttpRequest) -> dict[str, Any]:
    now = timezone.localtime()
    form = RevertForm(
        request.GET if "author" in request.GET else None, initial={"since": now - timedelta(days=1), "until": now}
    )
    count = (
        queue.count_some(undo.revertible(request.user, **undo.scope_of(**form.cleaned_data)))
        if form.is_valid()
        else None
    )
    return {"revert_form": form, "revertible": count, "revertible_is_more": count == queue.MOST_COUNTED}


@require_POST
@admin_only
def rule(request: HttpRequest) -> HttpResponse:
    if "off" in request.POST:
        auto_confirm.turn_rule_off()
        messages.success(request, _("Auto-confirm is off."))
    else:
        auto_confirm.turn_rule_on(admin=request.user, **cleaned(RuleForm(request.POST)))
        messages.success(
            request, _("Auto-confirm is on for new pairs. The grid confirms those that are already waiting.")
        )
    return redirect("review:policy")


@require_POST
@admin_only
def revert(request: HttpRequest) -> HttpResponse:
    step = undo.revert(admin=request.user, **cleaned(RevertForm(request.POST)))
    messages.success(request, _("%(step)s. Their pairs go back to the queue.") % {"step": retold(step)})
    return redirect("review:steps")
