"""A sample catalogue drawn by code, for trying the site and for tests. The same arguments give the same photos."""

from ml.samples.catalogue import SampleListing, sample_catalogue, write_labelled_folder
from ml.samples.goods import KINDS
from ml.samples.palette import COLOURS
from ml.samples.studio import EDITS, draw

__all__ = ["COLOURS", "EDITS", "KINDS", "SampleListing", "draw", "sample_catalogue", "write_labelled_folder"]
