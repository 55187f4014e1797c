from review.moderation.models.groups import Appeal, DisplayChange, Dossier, ListingChange
from review.moderation.models.log import Decision, Rejection, Ruling, Step, Verdict
from review.moderation.models.pairs import DOUBTS, CandidatePair, Match, PlaceholderPhoto
from review.moderation.models.policy import Kind, Policy, Rule, Treatment
from review.moderation.models.reports import QueueSample, Report

__all__ = [
    "DOUBTS",
    "Appeal",
    "CandidatePair",
    "Decision",
    "DisplayChange",
    "Dossier",
    "Kind",
    "ListingChange",
    "Match",
    "PlaceholderPhoto",
    "Policy",
    "QueueSample",
    "Rejection",
    "Report",
    "Rule",
    "Ruling",
    "Step",
    "Treatment",
    "Verdict",
]
