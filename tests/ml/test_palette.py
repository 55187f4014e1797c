import numpy as np

from ml.compare.palette import palette


def palette_of(colour, backdrop=255, side=40):
    pixels, subject = np.full((80, 80, 3), backdrop, np.uint8), np.zeros((80, 80), np.uint8)
    pixels[:side, :side], subject[:side, :side] = colour, 255
    return palette(pixels, subject)


def test_the_backdrop_and_the_subjects_size_do_not_count():
    assert (palette_of((30, 40, 90)) * palette_of((30, 40, 90), backdrop=(200, 0, 0), side=70)).sum(
        axis=1
    ).min() > 0.999


def test_navy_is_not_black():
    assert palette_of((30, 35, 60))[0] @ palette_of((35, 35, 35))[0] < 0.1


def test_a_photo_with_no_subject_matches_nothing():
    assert not palette_of(0, side=0).any()
