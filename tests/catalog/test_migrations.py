"""What the first release stored, taken through today's migrations."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from catalog.models import Product

FIRST = ("catalog", "0001_initial")


@pytest.fixture
def released(db):
    """The release's models. The test's transaction takes the schema back to today's."""
    executor = MigrationExecutor(connection)
    executor.migrate([FIRST])
    connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")
    return executor.loader.project_state(FIRST).apps.get_app_config("catalog").get_model


def upgrade():
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes("catalog"))


def test_stored_barcodes_get_their_canonical_form(released):
    shop = released("Merchant").objects.create(name="Shop")
    for gtin in "036000291452", "0-8044-2957-X", "20045678", "":
        released("Product").objects.create(merchant=shop, sku=gtin, gtin=gtin)
    upgrade()
    assert dict(Product.objects.values_list("gtin", "barcodes")) == {
        "036000291452": ["00036000291452"],
        "0-8044-2957-X": ["09780804429573"],
        "20045678": [],
        "": [],
    }
