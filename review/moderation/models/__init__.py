from review.moderation.models.groups import Appeal, DisplayChange, Dossier, HiddenAs, ListingChange
from review.moderation.models.log import AppealDecision, Decision, Rejection, SecondLook, Step, Verdict
from review.moderation.models.pairs import DOUBTS, CandidatePair, Match, PlaceholderPhoto
from review.moderation.models.policy import Kind, Policy, Rule, Treatment
from review.moderation.models.reports import QueueSample, Report
from review.moderation.models.takedowns import BlocklistMatch, Takedown

__all__ = [
    "DOUBTS",
    "Appeal",
    "AppealDecision",
    "BlocklistMatch",
    "CandidatePair",
    "Decision",
    "DisplayChange",
    "Dossier",
    "HiddenAs",
    "Kind",
    "ListingChange",
    "Match",
    "PlaceholderPhoto",
    "Policy",
    "QueueSample",
    "Rejection",
    "Report",
    "Rule",
    "SecondLook",
    "Step",
    "Takedown",
    "Treatment",
    "Verdict",
]
