import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
from django.db import migrations, models

# A check puts a listing's title in the index, and finds the pairs that it proposes. The lane is the last.
CHECK_AGAIN = """
    INSERT INTO review_checkjob (product_id, lane)
    SELECT id, 3 FROM catalog_product WHERE retired_at IS NULL AND status NOT IN ('failed', 'pending') ORDER BY id
"""


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0004_carry_over_imports"),
        ("review", "0006_storefront"),
    ]

    operations = [
        migrations.CreateModel(
            name="TitleCensus",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("counts", models.BinaryField()),
                ("sampled", models.IntegerField()),
                ("total", models.BigIntegerField()),
                ("newest_listing", models.BigIntegerField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="TitleKeys",
            fields=[
                (
                    "product",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="catalog.product",
                    ),
                ),
                ("keys", django.contrib.postgres.fields.ArrayField(base_field=models.IntegerField())),
            ],
            options={
                "indexes": [
                    django.contrib.postgres.indexes.GinIndex(
                        fastupdate=False, fields=["keys"], name="listing_by_title_key"
                    )
                ],
            },
        ),
        migrations.RunSQL(CHECK_AGAIN, migrations.RunSQL.noop),
    ]
