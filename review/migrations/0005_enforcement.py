import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

# The dashboard's stored figures lack the new ones, and are counted again on the next visit.
FILL_THE_NEW_COLUMNS = """
    UPDATE review_subject
    SET hidden_as = CASE WHEN kept_id IS NULL THEN '' ELSE 'duplicate' END,
        pixels = (SELECT coalesce(sum(width::bigint * height), 0) FROM catalog_photo WHERE sha256 = ANY(photo_hashes));
    UPDATE review_displaychange SET reason = 'duplicate' WHERE event = 'hidden';
    UPDATE review_verdict SET match_kind = 'same-photo' WHERE evidence @> '{"same_photo": true}';
    DELETE FROM review_report;
    SET CONSTRAINTS ALL IMMEDIATE;
"""


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0002_barcodes"),
        ("review", "0004_match_kinds_and_discounts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BlockedFeatures",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("trunk_id", models.CharField(max_length=100)),
                ("packed", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="BlockedPhoto",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sha256", models.CharField(max_length=64)),
                ("jpeg", models.BinaryField()),
                (
                    "reason",
                    models.CharField(
                        choices=[("stolen", "Stolen photo"), ("banned", "Banned item"), ("other", "Other")],
                        max_length=6,
                    ),
                ),
                ("is_cover", models.BooleanField()),
                (
                    "earlier_merchants",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.BigIntegerField(), default=list, size=None
                    ),
                ),
                ("newest_listing", models.BigIntegerField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="BlocklistMatch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("leased_until", models.DateTimeField(null=True)),
                ("score", models.FloatField()),
                (
                    "match_kind",
                    models.CharField(
                        choices=[("same-photo", "Same photo"), ("same-product", "Same product, other photo")],
                        max_length=12,
                    ),
                ),
                ("reasons", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="SecondLook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "decision",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("duplicate", "Duplicate"),
                            ("variant", "Variant"),
                            ("different", "Different"),
                            ("unsure", "Unsure"),
                        ],
                        max_length=10,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Takedown",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "reason",
                    models.CharField(
                        choices=[("stolen", "Stolen photo"), ("banned", "Banned item"), ("other", "Other")],
                        max_length=6,
                    ),
                ),
                ("note", models.TextField(blank=True)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="dossier",
            name="subject_hidden",
        ),
        migrations.AddField(
            model_name="candidatepair",
            name="unticked_in",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="review.step",
            ),
        ),
        migrations.AddField(
            model_name="displaychange",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("duplicate", "Duplicate"),
                    ("stolen", "Stolen photo"),
                    ("banned", "Banned item"),
                    ("other", "Other"),
                ],
                max_length=9,
            ),
        ),
        migrations.AddField(
            model_name="dossier",
            name="ended_hidden",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="dossier",
            name="hidden_as",
            field=models.CharField(
                blank=True,
                choices=[
                    ("duplicate", "Duplicate"),
                    ("stolen", "Stolen photo"),
                    ("banned", "Banned item"),
                    ("other", "Other"),
                ],
                max_length=9,
            ),
        ),
        migrations.AddField(
            model_name="dossier",
            name="pixels",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="policy",
            name="second_look_share",
            field=models.FloatField(default=0.02),
        ),
        migrations.AddField(
            model_name="verdict",
            name="match_kind",
            field=models.CharField(
                choices=[("same-photo", "Same photo"), ("same-product", "Same product, other photo")],
                default="same-product",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="verdict",
            name="rests_on",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="review.verdict"
            ),
        ),
        migrations.AddField(
            model_name="verdict",
            name="was_routine",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="appeal",
            name="dossier",
            field=models.ForeignKey(
                db_column="subject_id",
                on_delete=django.db.models.deletion.CASCADE,
                related_name="appeals",
                to="review.dossier",
            ),
        ),
        migrations.AlterField(
            model_name="candidatepair",
            name="is_sure",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="candidatepair",
            name="match_kind",
            field=models.CharField(
                choices=[("same-photo", "Same photo"), ("same-product", "Same product, other photo")],
                default="same-product",
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="step",
            name="action",
            field=models.CharField(
                choices=[
                    ("decide", "Decide"),
                    ("bulk", "Bulk"),
                    ("placeholder", "Placeholder"),
                    ("keep", "Keep"),
                    ("split", "Split"),
                    ("change", "Change"),
                    ("revert", "Revert"),
                    ("appeal", "Appeal"),
                    ("policy", "Policy"),
                    ("hide", "Hide"),
                    ("show", "Show"),
                    ("unblock", "Unblock"),
                    ("dismiss", "Dismiss"),
                    ("restore", "Restore"),
                    ("second_look", "Second Look"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="verdict",
            name="source",
            field=models.CharField(
                choices=[
                    ("card", "Card"),
                    ("group", "Group view"),
                    ("grid", "Grid"),
                    ("bulk", "Bulk confirmation"),
                    ("rule", "Auto-confirm"),
                    ("split", "Split"),
                    ("change", "Changed in history"),
                    ("appeal", "Appeal"),
                    ("relisted", "Listed again"),
                ],
                max_length=8,
            ),
        ),
        migrations.AddIndex(
            model_name="candidatepair",
            index=models.Index(
                condition=models.Q(("unticked_in__isnull", False)), fields=["unticked_in"], name="pair_unticked"
            ),
        ),
        migrations.AddIndex(
            model_name="dossier",
            index=models.Index(
                condition=models.Q(("hidden_as", ""), _negated=True), fields=["id"], name="subject_off_display"
            ),
        ),
        migrations.AddField(
            model_name="blockedphoto",
            name="dossier",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="review.dossier"),
        ),
        migrations.AddField(
            model_name="blockedphoto",
            name="lifted_in",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="unblocked_photos",
                to="review.step",
            ),
        ),
        migrations.AddField(
            model_name="blockedphoto",
            name="step",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="blocked_photos", to="review.step"
            ),
        ),
        migrations.AddField(
            model_name="blockedfeatures",
            name="blocked",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="features",
                to="review.blockedphoto",
            ),
        ),
        migrations.AddField(
            model_name="blocklistmatch",
            name="blocked",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="matches", to="review.blockedphoto"
            ),
        ),
        migrations.AddField(
            model_name="blocklistmatch",
            name="decided_in",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="blocklist_matches",
                to="review.step",
            ),
        ),
        migrations.AddField(
            model_name="blocklistmatch",
            name="leased_by",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="blocklistmatch",
            name="photo",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="catalog.photo",
            ),
        ),
        migrations.AddField(
            model_name="blocklistmatch",
            name="product",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="catalog.product",
            ),
        ),
        migrations.AddField(
            model_name="secondlook",
            name="answered_in",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="second_looks", to="review.step"
            ),
        ),
        migrations.AddField(
            model_name="secondlook",
            name="leased_by",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="secondlook",
            name="verdict",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, related_name="second_look", to="review.verdict"
            ),
        ),
        migrations.AddField(
            model_name="takedown",
            name="blocked",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="takedowns",
                to="review.blockedphoto",
            ),
        ),
        migrations.AddField(
            model_name="takedown",
            name="dossier",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="takedowns", to="review.dossier"
            ),
        ),
        migrations.AddField(
            model_name="takedown",
            name="lifted_in",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="lifted_takedowns",
                to="review.step",
            ),
        ),
        migrations.AddField(
            model_name="takedown",
            name="photo",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="catalog.photo",
            ),
        ),
        migrations.AddField(
            model_name="takedown",
            name="step",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="takedowns", to="review.step"
            ),
        ),
        migrations.AddField(
            model_name="appeal",
            name="takedown",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="appeal", to="review.takedown"
            ),
        ),
        migrations.AddConstraint(
            model_name="appeal",
            constraint=models.UniqueConstraint(
                condition=models.Q(("takedown", None)), fields=("dossier",), name="one_appeal"
            ),
        ),
        migrations.AddConstraint(
            model_name="blockedphoto",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lifted_in", None)), fields=("sha256",), name="blocked_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="blockedfeatures",
            constraint=models.UniqueConstraint(fields=("blocked", "trunk_id"), name="blocked_features_once"),
        ),
        migrations.AddIndex(
            model_name="blocklistmatch",
            index=models.Index(condition=models.Q(("decided_in", None)), fields=["id"], name="blocklist_match_waiting"),
        ),
        migrations.AddConstraint(
            model_name="blocklistmatch",
            constraint=models.UniqueConstraint(fields=("product", "blocked", "photo"), name="blocklist_match_once"),
        ),
        migrations.AddIndex(
            model_name="secondlook",
            index=models.Index(condition=models.Q(("answered_in", None)), fields=["id"], name="second_look_waiting"),
        ),
        migrations.AddConstraint(
            model_name="takedown",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lifted_in", None)), fields=("dossier",), name="one_takedown"
            ),
        ),
        migrations.RunSQL(FILL_THE_NEW_COLUMNS, migrations.RunSQL.noop),
    ]
