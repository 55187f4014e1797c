"""Why two photos got their score, for a person to read."""

from dataclasses import dataclass, field

_OTHER_COLOUR = 14.0  # Lab units.
_MANY_KEYPOINTS = 15


@dataclass(frozen=True)
class Evidence:
    same_photo: bool  # One shot, though perhaps edited or recoloured. The pose and transform hold only then.
    mirrored: bool
    quarter_turns: int
    colour_difference: float  # Of the subject once aligned, in Lab units.
    colour_differs: bool  # In a way that light does not explain.
    keypoints: int
    transform: list[list[float]] | None  # 2×3, from b's coordinates to a's, both from 0 to 1.
    differences: list[list[float]] = field(default_factory=list)  # Boxes on a: left, top, right, bottom.

    def reasons(self) -> list[str]:
        if not self.same_photo:
            return [
                "a different photo, with matching print" if self.keypoints >= _MANY_KEYPOINTS else "a similar photo"
            ]
        changes = [
            "mirrored" if self.mirrored else "",
            ("", "turned", "upside down", "turned")[self.quarter_turns],
            "in other light" if self.colour_difference > _OTHER_COLOUR and not self.colour_differs else "",
        ]
        return [", ".join(["same photo", *filter(None, changes)])] + ["colour differs"] * self.colour_differs


IDENTICAL = Evidence(
    same_photo=True,
    mirrored=False,
    quarter_turns=0,
    colour_difference=0,
    colour_differs=False,
    keypoints=0,
    transform=[[1, 0, 0], [0, 1, 0]],
)
