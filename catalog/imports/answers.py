"""Answers a reader's questions for an import: from what was said for it, or for a like file of the same merchant."""

from typing import Any

from catalog.feeds.questions import COLUMNS, Question, Reply, Unanswered
from catalog.models import FeedImport, RememberedAnswer
from catalog.precedence import key_of
from ml.wording import stored


def ask(job: FeedImport, question: Question) -> Any:
    if question.key in job.answers:
        return job.answers[question.key]["value"]
    reply = Reply(**job.reply)
    if (answer := reply.to(question)) is None:
        answer = remembered(job.merchant_id, question)
        strangers = reply.strangers(question) if question.kind == COLUMNS else []
        if job.wants_preview or strangers:
            question.guess = answer or question.guess
            question.doubts = [stored("There is no column “{name}”.", name=name) for name in strangers] + (
                [] if answer else question.doubts
            )
            raise Unanswered(question)
    if answer is not None:
        job.store(answers=with_answer(job, question, answer))
    return answer


def with_answer(job: FeedImport, question: Question, answer: Any) -> dict[str, Any]:
    return {**job.answers, question.key: {"value": answer, "is_general": question.is_general}}


def remembered(merchant_id: int | None, question: Question) -> Any:
    return (
        RememberedAnswer.objects.filter(key=key_of(merchant_id, question.key)).values_list("value", flat=True).first()
    )


def remember(job: FeedImport) -> None:
    """Once the whole file has been read with them."""
    answers = [
        RememberedAnswer(key=key_of(job.merchant_id, key), merchant_id=job.merchant_id, value=answer["value"])
        for key, answer in sorted(job.answers.items())
        if answer["is_general"]
    ]
    RememberedAnswer.objects.bulk_create(answers, update_conflicts=True, unique_fields=["key"], update_fields=["value"])
