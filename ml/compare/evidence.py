"""Why two photos got their score, for a person to read."""

from dataclasses import dataclass, field

from ml.wording import stored

_OTHER_COLOUR = 14.0  # Lab units.
_MANY_KEYPOINTS = 15


@dataclass(frozen=True)
class Evidence:
    same_photo: bool  # One shot, though perhaps edited or recoloured.
    colour_difference: float = 0  # Of the subject once aligned, in Lab units.
    keypoints: int = 0

    # These hold only for one shot.
    mirrored: bool = False
    quarter_turns: int = 0
    is_panel: bool = False  # One of the two is a part of a larger picture.
    colour_differs: bool = False  # In a way that light does not explain.
    detail_differs: bool = False  # The goods differ at `differences`, and not only what was laid over them.
    transform: list[list[float]] | None = None  # 2×3, from b's coordinates to a's, both from 0 to 1.
    differences: list[list[float]] = field(default_factory=list)  # Boxes on a: left, top, right, bottom.

    def reasons(self) -> list[str]:
        if not self.same_photo:
            return [
                stored("a different photo, with matching print")
                if self.keypoints >= _MANY_KEYPOINTS
                else stored("a similar photo")
            ]
        changes = [
            stored("inside a larger picture") if self.is_panel else "",
            stored("mirrored") if self.mirrored else "",
            ("", stored("turned"), stored("upside down"), stored("turned"))[self.quarter_turns],
            stored("in other light") if self.colour_difference > _OTHER_COLOUR and not self.colour_differs else "",
        ]
        doubts = [stored("colour differs")] * self.colour_differs + [stored("a detail differs")] * self.detail_differs
        return [", ".join([stored("same photo"), *filter(None, changes)]), *doubts]


IDENTICAL = Evidence(same_photo=True, transform=[[1, 0, 0], [0, 1, 0]])
