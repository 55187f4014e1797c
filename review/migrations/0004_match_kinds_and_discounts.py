import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

# A pair that rested on a barcode alone had the threshold for its score, and no pair with one is known to be sure
# unless its photos are identical.
NAME_THE_KINDS = """
    UPDATE review_candidatepair SET score = 0 WHERE low_photo_id IS NULL;
    UPDATE review_candidatepair
    SET match_kind = 'same-photo',
        is_sure = flagged AND score >= 0.9 AND (evidence @> '{"identical": true}' OR NOT (
            evidence @> '{"same_gtin": true}' OR evidence @> '{"reasons": ["colour differs"]}'))
    WHERE evidence @> '{"same_photo": true}';
"""
# Their listings are checked again, since the titles and the photo's place now have a say.
LIST_THE_COMMON_PHOTOS = """
    WITH common AS (DELETE FROM review_ignoredphoto WHERE reason = 'common' RETURNING photo_id, created_at)
    INSERT INTO review_discountedphoto (photo_id, picture, reason, created_at)
    SELECT photo_id, photo_id, 'common', created_at FROM common;
    INSERT INTO review_checkjob (product_id, lane)
    SELECT DISTINCT product_id, 3 FROM catalog_productimage JOIN review_discountedphoto USING (photo_id);
"""


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0002_barcodes"),
        ("review", "0003_dossiers"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DiscountedPhoto",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.BigIntegerField()),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("common", "Many different products show it, like a logo"),
                            ("chart", "It looks like a size chart or a page of text"),
                            ("no_cover", "Listings with other covers and other titles share it"),
                        ],
                        max_length=8,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.AddField(
            model_name="candidatepair",
            name="is_sure",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="candidatepair",
            name="match_kind",
            field=models.CharField(
                choices=[("same-photo", "Same photo"), ("same-product", "Same product, other photo")],
                db_default="same-product",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="candidatepair",
            name="photos_since",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="ignoredphoto",
            name="reason",
            field=models.CharField(choices=[("unreadable", "Could not be processed")], max_length=20),
        ),
        migrations.AddIndex(
            model_name="candidatepair",
            index=models.Index(
                condition=models.Q(("status", "pending")),
                fields=["match_kind", "-priority", "id"],
                name="queue_by_match_kind",
            ),
        ),
        migrations.AddField(
            model_name="discountedphoto",
            name="photo",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="discount", to="catalog.photo"
            ),
        ),
        migrations.AddField(
            model_name="discountedphoto",
            name="restored_in",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="restored_photos",
                to="review.step",
            ),
        ),
        migrations.AddIndex(
            model_name="discountedphoto",
            index=models.Index(fields=["picture", "id"], name="discount_by_picture"),
        ),
        migrations.RunSQL(NAME_THE_KINDS, migrations.RunSQL.noop),
        migrations.RunSQL(LIST_THE_COMMON_PHOTOS, migrations.RunSQL.noop),
    ]
