from typing import Any

import django.contrib.postgres.fields
import django.contrib.postgres.indexes
from django.db import migrations, models

from catalog.barcodes import canonical


def fill_barcodes(apps: Any, schema_editor: Any) -> None:
    products = apps.get_model("catalog", "Product").objects.exclude(gtin="").order_by("pk").values_list("pk", "gtin")
    last = 0
    while batch := list(products.filter(pk__gt=last)[:10_000]):
        last = batch[-1][0]
        codes = {pk: code for pk, gtin in batch if (code := canonical(gtin))}
        schema_editor.execute(
            """UPDATE catalog_product SET barcodes = ARRAY[code]
               FROM unnest(%s::bigint[], %s::text[]) AS found (product_id, code) WHERE id = product_id""",
            [list(codes), list(codes.values())],
        )


class Migration(migrations.Migration):
    dependencies = [("catalog", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="product",
            name="barcodes",
            field=django.contrib.postgres.fields.ArrayField(
                models.TextField(), blank=True, db_default=[], default=list
            ),
        ),
        migrations.RunPython(fill_barcodes, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="product",
            index=django.contrib.postgres.indexes.GinIndex(
                fastupdate=False, fields=["barcodes"], name="product_by_barcode"
            ),
        ),
    ]
