import pytest

from ml.photos.decoding import decode
from ml.samples import sample_catalogue
from ml.training.data.dataset import LabelledPhoto


@pytest.fixture(scope="session")
def listings():
    return sample_catalogue(seed=3, products=36, copies=8, colourways=10)


@pytest.fixture(scope="session")
def photos(listings):
    return [LabelledPhoto.of(decode(each.photos[0], 200), each.product, each.style) for each in listings]
