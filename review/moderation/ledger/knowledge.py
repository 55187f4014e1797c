"""What the log says about some listings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from catalog.models import Photo
from review.moderation.ledger.dossiers import live_dossiers
from review.moderation.ledger.partition import Link, Partition
from review.moderation.models import CandidatePair, Decision, Dossier, Verdict


class Knowledge:
    def __init__(self, product_ids: Collection[int]) -> None:
        self.product_ids = product_ids
        self.dossiers = live_dossiers(product_ids)
        groups = {dossier.group for dossier in self.dossiers.values() if dossier.group}
        # Asked even when there is no group, so that every card costs the same number of queries.
        self.members = {member.pk: member for member in Dossier.objects.filter(group__in=groups or [0])}
        self.members |= {dossier.pk: dossier for dossier in self.dossiers.values()}
        self.dossiers |= {member.product_id: member for member in self.members.values() if member.is_live}

        self.confirmed: set[Link] = set()
        self.rejections: defaultdict[Link, list[Verdict]] = defaultdict(list)  # By the two groups, in order.
        self.doubters: defaultdict[Link, set[int]] = defaultdict(set)
        verdicts = Verdict.objects.filter(stands=True, low__in=self.members or [0]).order_by("pk")
        for verdict in verdicts.only("low", "high", "decision", "source", "step", "moderator", "author", "created_at"):
            ends = verdict.low_id, verdict.high_id
            if verdict.decision == Decision.UNSURE:
                self.doubters[ends].add(verdict.moderator_id or 0)
            elif verdict.decision == Decision.DUPLICATE:
                self.confirmed.add(ends)
            elif verdict.high_id in self.members:
                self.rejections[_ordered(self.members[end].group_key for end in ends)].append(verdict)

    @classmethod
    def of(cls, pairs: Iterable[CandidatePair]) -> Knowledge:
        return cls({product for pair in pairs for product in pair.products})

    def group_of(self, product: int) -> int:
        """A listing that was never judged is a group of its own."""
        return self.dossiers[product].group_key if product in self.dossiers else -product

    def groups_of(self, products: Iterable[int]) -> Link:
        return _ordered(map(self.group_of, products))

    def ends_of(self, pair: CandidatePair) -> Link:
        low, high = (self.dossiers[pk].pk if pk in self.dossiers else 0 for pk in pair.products)
        return low, high

    def rejections_of(self, pair: CandidatePair) -> list[Verdict]:
        return self.rejections.get(self.groups_of(pair.products), [])

    def outdated_by(self, pair: CandidatePair) -> list[Verdict]:
        """The rejections that keep a pair apart, if it rests on a photo that a judged listing got after them all."""
        rejections = self.rejections_of(pair)
        if not rejections or not pair.photos_since or pair.photos_since <= rejections[-1].created_at:
            return []
        known = [
            Photo.objects.filter(pk=photo or 0, sha256__in=self.dossiers[pk].photo_hashes) for pk, photo in pair.sides
        ]
        return [] if all(photos.exists() for photos in known) else rejections

    def partition(self, seen: Iterable[CandidatePair] = (), held: Iterable[CandidatePair] = ()) -> Partition:
        """Keeps apart what was rejected, unless a pair that a person has `seen` outdates that, and the `held` pairs."""
        apart = self.rejections.keys() - {self.groups_of(pair.products) for pair in seen if self.outdated_by(pair)}
        return Partition([*apart, *(self.groups_of(pair.products) for pair in held)])

    def spanning(self, pairs: Sequence[CandidatePair]) -> list[CandidatePair]:
        """The fewest of the pairs whose confirmation settles them all, best score first: n copies take n - 1."""
        partition = self.partition(pairs)
        best_first = sorted(pairs, key=lambda pair: (-pair.score, pair.pk))
        groups = ((pair, self.groups_of(pair.products)) for pair in best_first)
        return [pair for pair, ends in groups if not partition.together(*ends) and partition.join(*ends)]


def _ordered(ends: Iterable[int]) -> Link:
    one, other = sorted(ends)
    return one, other
