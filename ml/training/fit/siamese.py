"""Teaches the tower and its projection to put one product's photos together."""

from collections.abc import Callable, Sequence
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from keras import ops

from ml.edits.canvas import Random
from ml.model.head import Floats
from ml.photos.decoding import Pixels
from ml.photos.framing import frame
from ml.training.data.batches import Batch, render_batch
from ml.training.data.sampler import Sampler
from ml.training.fit import losses
from ml.training.fit.loop import Loop, Mining
from ml.training.fit.miners import MINERS, find_mistakes
from ml.training.networks.layers import Tensor, convs_of, precision, unit
from ml.training.networks.towers import DIMENSIONS, Projection, Tower
from ml.training.settings import Report, Settings

Teacher = Callable[[Batch], Floats]  # One target vector a row

_PRETRAINED_RATE = 0.2
_MASK_WEIGHT, _LOCAL_WEIGHT, _TEACHER_WEIGHT, _RANKING_WEIGHT = 2.0, 0.4, 2.0, 2.0
_BATCH = 64


def metric_loss(settings: Settings, projection: Projection, vectors: Tensor, products: Tensor) -> Tensor:
    """vectors: (2B, D), every pair's first photo and then every second one."""
    anchors, positives = ops.split(vectors, 2)
    if settings.loss == "infonce":
        return ops.mean(losses.infonce_loss(anchors, positives, products))
    negatives = ops.take(positives, MINERS[settings.miner](anchors, positives, products), axis=0)
    if settings.loss == "bce":
        return ops.mean(losses.bce_loss(*(projection.pair_logits(anchors, each) for each in (positives, negatives))))
    pairwise = losses.triplet_loss if settings.loss == "triplet" else losses.contrastive_loss
    return ops.mean(pairwise(anchors, positives, negatives))


def fit_tower(
    tower: Tower,
    projection: Projection,
    sampler: Sampler,
    settings: Settings,
    report: Report,
    *,
    teacher: Teacher | None = None,
    checkpoint: Path | None = None,
    stage: str = "tower",
) -> None:
    # A teacher has its own axes, so the student's vector need only hold what a linear map can recover.
    probe = keras.layers.Dense(DIMENSIONS, use_bias=False, kernel_initializer="identity")
    probe.build((None, projection.linear.units))

    def make_batch(random: Random) -> tuple[Batch, Floats | None]:
        batch = render_batch(sampler, sampler.pairs(settings.batch, random), random)
        return batch, teacher(batch) if teacher else None

    def loss(inputs: tuple[Batch, Tensor]) -> Tensor:
        batch, targets = inputs
        pooled, local, subject_logits = tower(batch.frames, training=True)
        vectors = projection(pooled, training=True)
        partners = ops.take(local, batch.partners, axis=0)
        total = metric_loss(settings, projection, vectors, batch.products)
        mask_errors = ops.binary_crossentropy(batch.subjects, subject_logits, from_logits=True)
        total += _MASK_WEIGHT * ops.mean(batch.subject_weights * mask_errors)
        total += _LOCAL_WEIGHT * losses.correspondence_loss(
            local, partners, batch.landing, batch.turns, batch.cell_weights
        )
        if targets is not None:
            guesses = unit(probe(vectors)[:, : targets.shape[1]])
            total += _TEACHER_WEIGHT * ops.mean(losses.distillation_loss(guesses, targets))
            if settings.teacher_folder:  # SigLIP would rank a colourway first.
                total += _RANKING_WEIGHT * losses.ranking_loss(vectors, targets)
        return total

    def mistakes() -> np.ndarray:
        # Invented goods meet their look-alikes anyway, and would crowd out every other mistake.
        pooled = pool(tower, [sampler.photos[row].canvas.pixels for row in sampler.real.tolist()])
        return sampler.real[find_mistakes(projection.as_head().project(pooled), sampler.products[sampler.real])]

    body = {id(weight) for weight in tower.trunk.trainable_weights}
    rest = [weight for weight in tower.trainable_weights if id(weight) not in body]
    rates = [(settings.learning_rate, [*rest, *projection.trainable_weights, *probe.weights])]
    if settings.depth == "tower":
        share = _PRETRAINED_RATE if tower.trunk_name == "mobilenet" else 0.5  # The others have more to learn.
        rates.append((settings.learning_rate * share, tower.trunk.trainable_weights))
    epoch = max(1, len(sampler.real) // settings.batch)
    mining = Mining(settings.mine_every * epoch, mistakes, lambda found: setattr(sampler, "mistakes", found))
    with precision(tower, settings.precision):
        Loop(
            stage,
            max(1, round(settings.epochs * epoch)),
            settings.seed,
            make_batch,
            loss,
            rates,
            state=[*projection.non_trainable_weights, *(conv.input_range for conv in convs_of(tower.trunk))],
            mining=mining if settings.mine_every else None,
            checkpoint=checkpoint,
        ).run(report)


def pool(tower: Tower, photos: Sequence[Pixels]) -> Floats:
    """The pooled features of a tower that is not exported yet."""
    describe = tf.function(lambda frames: tower(frames).pooled, reduce_retracing=True)
    chunks = (photos[start : start + _BATCH] for start in range(0, len(photos), _BATCH))
    return np.concatenate([describe(np.stack([frame(photo).pixels for photo in chunk])).numpy() for chunk in chunks])
