"""What an action would do to the display, worked out by the rules that arrange groups, and without a write."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from review.moderation.ledger.effects import Effect
from review.moderation.ledger.keeping import Claim, best_first, hidden_duplicates, load_claims
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.partition import Partition
from review.moderation.models import CandidatePair, Policy

LATEST_CHOICE = 2**63


class Forecast:
    """Reads some listings and their groups once, and answers any number of questions about them."""

    def __init__(self, product_ids: Collection[int]) -> None:
        self.known = known = Knowledge(product_ids)
        self.policy = Policy.current()
        self._claims = load_claims(dict.fromkeys(product_ids) | known.dossiers)
        self._members = defaultdict(list)
        for product in self._claims:
            self._members[known.group_of(product)].append(product)

    def of_confirming(self, pairs: Sequence[CandidatePair], *, keep: int = 0, relisting: int = 0) -> Effect:
        joins, partition = self.known.spanning(pairs), Partition()
        for pair in joins:
            partition.join(*self.known.groups_of(pair.products))
        changed = self._matching(side for pair in joins for side in pair.sides)
        if keep in changed:
            changed[keep] = replace(changed[keep], chosen_in=LATEST_CHOICE)
        if relisting in changed:
            changed[relisting] = replace(changed[relisting], is_relisting=True)
        merged: dict[int, list[int]] = defaultdict(list)
        for group in {self.known.group_of(product) for product in changed}:
            merged[partition.group_of(group)] += self._members[group]
        return self._effect(merged.values(), changed, self.policy)

    def of_takedown(self, product: int, offence: str) -> Effect:
        """With no offence, of lifting one."""
        if product not in self._claims:
            return Effect(hides={product}) if offence else Effect(shows={product})
        changed = {product: replace(self._claims[product], offence=offence)}
        return self._effect([self._members[self.known.group_of(product)]], changed, self.policy)

    def of_policy(self, policy: Policy) -> Effect:
        return self._effect(self._members.values(), {}, policy)

    def keeping_order(self, sides: Iterable[tuple[int, int | None]]) -> list[int]:
        """sides: listings, each with its photo that matches."""
        return [claim.product for claim in best_first(self._matching(sides).values())]

    def _matching(self, sides: Iterable[tuple[int, int | None]]) -> dict[int, Claim]:
        claims: dict[int, Claim] = {}
        for product, photo in sides:
            if claim := claims.get(product) or self._claims.get(product):
                claims[product] = replace(claim, matched=claim.matched | {photo or 0})
        return claims

    def _effect(self, groups: Iterable[list[int]], changed: Mapping[int, Claim], policy: Policy) -> Effect:
        effect, dossiers = Effect(), self.known.dossiers
        for members in groups:
            ranked = best_first([changed.get(product, self._claims[product]) for product in members])
            after = hidden_duplicates(ranked, policy).keys() | {claim.product for claim in ranked if claim.offence}
            before = {product for product in members if product in dossiers and dossiers[product].hidden_as}
            effect.hides |= after - before
            effect.shows |= before - after
        return effect
