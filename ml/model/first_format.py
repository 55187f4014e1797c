"""Reads the stages of a model in format 1, which has one scorer for both questions and does not name its inputs."""

from pathlib import Path

import numpy as np

from ml.model.scorer import Scorer
from ml.model.stages import ChartProbe, Cutoffs, Stages

STAGE_FILES = ("gate.npz", "screen.npz", "scorer.npz")
CUTOFFS = Cutoffs(
    screen_from=0.06,
    inspect_from=0.1,
    inspect_similarity=0.96,
    inspect_close_from=0,
    second_photo_from=0,
    sure_from=0.9,
)

_CROWD = [f"crowd_{rank}" for rank in (0, 1, 3, 8, 18)]
_SIDES = [f"{side}_{name}" for side in ("less", "more") for name in ("rank", *_CROWD, "size", "doubt")]
_MEASURES = """copy_logit same_shot_logit cell_likeness cells_agreeing points_agreeing correlation log_mismatch
    detail_agreement colour_difference zoom less_plain more_plain palette_gap_by_area palette_gap_by_presence
    keypoints"""


def load_stages(folder: Path, blocks: list[int]) -> Stages:
    context = ["similarity", "gap", *(f"block_gap_{block}" for block in range(len(blocks))), *_SIDES]
    inputs = ["similarity", "rank", *_CROWD], context, context + _MEASURES.split()
    gate, screen, scorer = (
        Scorer.load(folder / file, names=names, low=np.float32(-np.inf), high=np.float32(np.inf))
        for file, names in zip(STAGE_FILES, inputs, strict=True)
    )
    knows_no_chart = ChartProbe(np.zeros(sum(blocks), np.float32), np.array(-10, np.float32))
    return Stages(gate, screen, scorer, scorer, knows_no_chart)
