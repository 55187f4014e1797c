"""Fits a lens's gate and scorer to galleries that its head has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ml.matching.gallery import MemoryGallery
from ml.matching.inspection import Inspector, Pair, by_cluster
from ml.matching.lenses import LensLook, LensView
from ml.matching.neighbours import gate_inputs
from ml.model.features import Features
from ml.model.folder import Model
from ml.model.head import Floats, Head
from ml.model.lens import Lens
from ml.model.scorer import rows_of
from ml.training.data.measured_scenes import Rows, labelled_rows
from ml.training.fit.scorers import fit_scorer

_TRUSTED = 98  # Percent of its photos, and of its true pairs. Those more alike are mostly colourways, or other goods.
_MAY_BE_A_COPY = 0.3  # By the screen.


@dataclass(frozen=True)
class LensScene:
    features: Features
    vectors: Floats  # Through a head that was fitted without these photos.
    products: np.ndarray
    may_hide_copies: bool = False  # As a real catalogue may, under two products.

    def look(self, model: Model, lens: Lens) -> LensLook:
        inspector = Inspector(model, MemoryGallery(self.features, read=None))
        return LensLook(model, LensView.in_memory(lens, self.vectors), inspector)


def fit_lens(model: Model, head: Head, scenes: Sequence[LensScene], reads: Sequence[str] = ()) -> Lens:
    """Its scorer `reads` those inputs, or all."""
    lens = Lens(head, model.stages.gate, model.stages.screen, usual_share=0.5)
    near = Rows.join([_neighbour_rows(scene, scene.look(model, lens)) for scene in scenes])
    lens = replace(lens, gate=fit_scorer(near.inputs, near.inputs, near.truths, near.weights, 0, 8, decay=1e-4))
    parts = [_proposed_rows(model, scene, scene.look(model, lens)) for scene in scenes]
    rows = Rows.join([part for part in parts if part])
    scorer = fit_scorer(rows.inputs, reads or rows.inputs, rows.truths, rows.weights, 0, 16, decay=1e-3)
    alike = rows.inputs["lens_plain"][rows.truths]
    lens = replace(lens, scorer=scorer, trusted_up_to=float(np.percentile(alike, _TRUSTED)) if len(alike) else 0)
    strangeness = np.concatenate([lens.strangeness(scene.features.pooled) for scene in scenes])
    lens = replace(lens, strangest=float(np.percentile(strangeness, _TRUSTED)))
    chances = [scene.look(model, lens).nearest_chances(range(len(scene.features)), scene.features) for scene in scenes]
    return replace(lens, usual_share=float(np.concatenate(chances).mean()))


def _neighbour_rows(scene: LensScene, look: LensLook) -> Rows:
    ids, near = look.neighbours(range(len(scene.features)), scene.features)
    places = np.nonzero(near.ids != -1)
    pairs = np.column_stack([ids[places[0]], near.ids[places]])
    return labelled_rows(scene.products, pairs, rows_of(gate_inputs(near), places))


def _proposed_rows(model: Model, scene: LensScene, look: LensLook) -> Rows | None:
    pairs: list[Pair] = by_cluster(look.proposed(range(len(scene.features)), scene.features))
    if not pairs:
        return None
    rows = labelled_rows(scene.products, np.array(pairs), look.inputs(pairs))
    is_doubtful = scene.may_hide_copies & (model.stages.screen.probabilities(rows.inputs) > _MAY_BE_A_COPY)
    return rows.take(rows.truths | ~is_doubtful)
