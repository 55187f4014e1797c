"""Invented cartons, which can be photographed from any side: real second photos are too few to learn from."""

from dataclasses import dataclass

import cv2
import numpy as np

from ml.edits.canvas import Canvas, Random, any_colour, blend, filled, log_uniform
from ml.edits.lettering import words
from ml.edits.light import relight, shade
from ml.photos.decoding import Pixels
from ml.photos.framing import shift

_HEIGHT = 192
_SHOT_SIDE = 240
_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
# Each face's top left corner, then its rightward and downward edges, on a unit box. The camera looks along z.
_FRONT = ((0, 0, 0), (1, 0, 0), (0, 1, 0))
_SIDES = (((1, 0, 0), (0, 0, 1), (0, 1, 0)), ((0, 0, 1), (0, 0, -1), (0, 1, 0)))
_ENDS = (((0, 0, 1), (1, 0, 0), (0, 0, -1)), ((0, 1, 0), (1, 0, 0), (0, 0, 1)))


@dataclass(frozen=True)
class Carton:
    front: Pixels
    side: Pixels
    end: Pixels

    @classmethod
    def printed(cls, picture: Canvas, brand: int, flavour: int) -> Carton:
        """A brand fixes the shape, the layout and most colours; a flavour its own colour, name and picture."""
        layout, taste = np.random.default_rng(brand), np.random.default_rng(flavour)
        width = round(_HEIGHT * log_uniform(layout, 0.36, 0.8))
        depth = round(min(width, 90) * layout.uniform(0.55, 1))
        paper = (240, 238, 232) if layout.random() < 0.45 else any_colour(layout)
        accent, ink = _vivid(taste), _vivid(layout)
        inks = [paper if layout.random() < 0.85 else accent, accent, ink, any_colour(layout), (20, 20, 20)]
        front = _face((width, _HEIGHT), inks, layout, taste, picture)
        side = _face((depth, _HEIGHT), inks, layout, taste, picture if layout.random() < 0.4 else None)
        end = filled((width, depth), inks[layout.integers(3)])
        cv2.circle(end, (width // 2, depth // 2), depth // 4, inks[layout.integers(4)], cv2.FILLED)
        return cls(front, side, end)

    def shot(self, behind: Pixels, random: Random) -> Canvas:
        """Held up in front of a scene, from a random direction. The front face counts as the source photo."""
        size = (_SHOT_SIDE, _SHOT_SIDE)
        pixels, subject = np.asarray(cv2.resize(behind, size), np.uint8), np.zeros(size, np.uint8)
        box = np.array([self.front.shape[1], _HEIGHT, self.side.shape[1]])
        turn = np.linalg.multi_dot(
            [
                cv2.Rodrigues(axis * random.normal(0, spread))[0]
                for axis, spread in zip(np.eye(3)[[2, 0, 1]], (0.28, 0.38, 0.42), strict=True)
            ]
        )
        distance, scale = _HEIGHT * random.uniform(1.2, 3), _SHOT_SIDE / _HEIGHT * random.uniform(0.55, 0.98)
        centre = _SHOT_SIDE * random.normal(0.5, 0.055, 2)
        from_front: np.ndarray = np.eye(3)
        for face, edges in [(self.front, _FRONT), *((self.side, e) for e in _SIDES), *((self.end, e) for e in _ENDS)]:
            corners = ((edges[0] + _SQUARE @ edges[1:] - 0.5) * box) @ turn.T
            seen = (corners[:, :2] * scale * distance / (distance + corners[:, 2:]) + centre).astype(np.float32)
            if cv2.contourArea(seen, oriented=True) < 30:  # It faces away.
                continue
            moved = cv2.getPerspectiveTransform(_SQUARE * np.array(face.shape[1::-1], np.float32), seen)
            lit = cv2.convertScaleAbs(
                face, alpha=random.uniform(0.7, 1) if face is self.front else random.uniform(0.5, 1)
            )
            cv2.warpPerspective(lit, moved, size, pixels, borderMode=cv2.BORDER_TRANSPARENT)
            cv2.fillConvexPoly(subject, seen.round().astype(np.int32), (255,))
            from_front = moved if face is self.front else from_front
        if random.random() < 0.65:
            _hold(pixels, subject, centre - (box[0] * scale / 2, 0), random)
        softened = cv2.GaussianBlur(shade(pixels, random), (3, 3), random.uniform(0.3, 1.1))
        return Canvas(relight(np.asarray(softened), random, strength=0.6), subject, False, from_front)


def _face(
    size: tuple[int, int], inks: list[tuple[int, ...]], layout: Random, taste: Random, picture: Canvas | None
) -> Pixels:
    width, height = size
    face = filled(size, inks[0])
    for ink in (1, *layout.integers(1, 4, layout.integers(0, 3))):
        centre = round(width * layout.uniform(0.3, 0.7)), round(height * layout.random())
        reach = (
            round(width * layout.choice([layout.uniform(0.25, 0.6), 1, 4])),
            round(height * layout.uniform(0.06, 0.26)),
        )
        cv2.ellipse(face, centre, reach, layout.normal(0, 12), 0, 360, inks[ink], cv2.FILLED)
    if picture:
        x, y, across, down = cv2.boundingRect(picture.subject)
        room = width * layout.uniform(0.6, 1.2), height * layout.uniform(0.25, 0.5)
        window = np.s_[y : y + down, x : x + across]
        face = _stamp(face, picture.pixels[window], picture.subject[window], room, layout.uniform(0.25, 0.8))
    is_flavours = [False, True, *(layout.random(layout.integers(1, 5)) < 0.3)]
    for is_flavour, line in zip(is_flavours, layout.permutation(8), strict=False):
        word = words()[(taste if is_flavour else layout).integers(len(words()))]
        word = word[:, : round(len(word) * layout.uniform(2.5, 7))]
        ink = filled(word.shape[::-1], inks[layout.choice([0, 1, 2, 2, 3, 4])])
        face = _stamp(face, ink, word, (width * layout.uniform(0.55, 0.92), height * 0.16), (line + 1) / 9)
    return face


def _stamp(face: Pixels, pixels: Pixels, mask: np.ndarray, room: tuple[float, float], level: float) -> Pixels:
    """Fits a picture into `room`, centred at `level` of the face's height."""
    height, width = face.shape[:2]
    scale = min(room[0] / mask.shape[1], room[1] / mask.shape[0])
    moved = shift(width / 2, height * level) @ np.diag([scale, scale, 1]) @ shift(-mask.shape[1] / 2, -len(mask) / 2)
    over, alpha = (np.asarray(cv2.warpAffine(plane, moved[:2], (width, height)), np.uint8) for plane in (pixels, mask))
    return blend(face, over, alpha)


def _hold(pixels: np.ndarray, subject: np.ndarray, grip: np.ndarray, random: Random) -> None:
    """An arm from below, and a thumb over the carton's edge."""
    skin = (np.array([1, 0.66, 0.5]) * random.uniform(90, 215) * random.uniform(0.92, 1.08, 3)).tolist()
    palm = grip + random.normal((-14, 25), (6, 22))
    elbow, thumb = palm + random.normal((-70, 110), 30), palm + random.normal((30, -35), 10)
    for end, thickness, shading in ((elbow, 46, 0.8), (elbow, 30, 1), (thumb, 17, 0.9)):
        for plane, colour in ((pixels, [shading * each for each in skin]), (subject, [0])):
            cv2.line(plane, palm.astype(int).tolist(), end.astype(int).tolist(), colour, thickness)


def _vivid(random: Random) -> tuple[int, ...]:
    shade = np.array([[[random.integers(180), random.integers(110, 256), random.integers(90, 250)]]], np.uint8)
    return tuple(cv2.cvtColor(shade, cv2.COLOR_HSV2RGB)[0, 0].tolist())
