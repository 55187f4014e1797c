import datetime

import django.contrib.postgres.indexes
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import catalog.search


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0002_barcodes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ImportQuestion",
            fields=[
                (
                    "feed_import",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="waiting",
                        serialize=False,
                        to="catalog.feedimport",
                    ),
                ),
                ("asked", models.JSONField()),
                ("thumbnails", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="LastWord",
            fields=[
                ("key", models.UUIDField(primary_key=True, serialize=False)),
                ("said_at", models.DateTimeField(db_index=True)),
                ("fields", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="PhotoRetry",
            fields=[
                (
                    "product",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="catalog.product",
                    ),
                ),
                ("photos", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="PhotoSource",
            fields=[
                ("key", models.UUIDField(primary_key=True, serialize=False)),
                ("validators", models.JSONField()),
                ("fetched_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="RememberedAnswer",
            fields=[
                ("key", models.UUIDField(primary_key=True, serialize=False)),
                ("value", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="SavedFeed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.CharField(max_length=2000, verbose_name="URL")),
                (
                    "schedule",
                    models.CharField(
                        choices=[
                            ("daily", "Every day"),
                            ("hourly", "Every hour"),
                            ("weekly", "Every Monday"),
                            ("paused", "Paused"),
                        ],
                        default="daily",
                        max_length=10,
                    ),
                ),
                (
                    "at",
                    models.TimeField(
                        default=datetime.time(3, 0),
                        help_text="In the site's time zone. An hourly feed takes the minutes.",
                    ),
                ),
                (
                    "full_sync",
                    models.BooleanField(default=False, help_text="Retire the listings that the file does not name."),
                ),
                ("next_run_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("mailed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="product",
            name="product_by_words",
        ),
        migrations.AddField(
            model_name="feedimport",
            name="answers",
            field=models.JSONField(db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="hosts",
            field=models.JSONField(db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="is_pruned",
            field=models.BooleanField(db_default=False, default=False, help_text="Its problems are no longer kept."),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="is_reported",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="is_stopped",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="not_on_sale",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="Drafts, private and archived products: saved, and not matched."
            ),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="overtaken",
            field=models.PositiveIntegerField(
                db_default=0,
                default=0,
                help_text="Products left out, since a later deletion or full sync removed them.",
            ),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="photos_failed",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="photos_read",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="reply",
            field=models.JSONField(db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="retry_of",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="catalog.feedimport",
            ),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="url",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="wants_preview",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="product",
            name="is_off_sale",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name="feedimport",
            name="status",
            field=models.CharField(
                choices=[
                    ("running", "Running"),
                    ("needs_answer", "Needs Answer"),
                    ("done", "Done"),
                    ("failed", "Failed"),
                ],
                default="running",
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="importproblem",
            name="outcome",
            field=models.CharField(
                choices=[
                    ("skipped", "Row skipped"),
                    ("value", "Imported without this value"),
                    ("photo", "Imported without this photo"),
                    ("failed", "Imported, but cannot be checked"),
                    ("left_out", "Not imported"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="product",
            index=django.contrib.postgres.indexes.GinIndex(
                catalog.search.Words(catalog.search.Plain("title", "sku", "gtin")), name="product_by_words"
            ),
        ),
        migrations.AddField(
            model_name="photoretry",
            name="feed_import",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="retries", to="catalog.feedimport"
            ),
        ),
        migrations.AddField(
            model_name="photosource",
            name="photo",
            field=models.ForeignKey(
                db_constraint=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="catalog.photo"
            ),
        ),
        migrations.AddField(
            model_name="rememberedanswer",
            name="merchant",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="catalog.merchant"
            ),
        ),
        migrations.AddField(
            model_name="savedfeed",
            name="last_run",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="catalog.feedimport",
            ),
        ),
        migrations.AddField(
            model_name="savedfeed",
            name="merchant",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="saved_feeds",
                to="catalog.merchant",
            ),
        ),
        migrations.AddField(
            model_name="savedfeed",
            name="saved_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="feedimport",
            name="saved_feed",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="runs",
                to="catalog.savedfeed",
            ),
        ),
        migrations.AddIndex(
            model_name="feedimport",
            index=models.Index(
                condition=models.Q(("status__in", ["running", "needs_answer"]), ("to_retire__gt", 0), _connector="OR"),
                fields=["merchant"],
                name="import_open",
            ),
        ),
        migrations.AddIndex(
            model_name="feedimport",
            index=models.Index(condition=models.Q(("may_retire", True)), fields=["started_at"], name="import_synced"),
        ),
        migrations.AddIndex(
            model_name="feedimport",
            index=models.Index(
                condition=models.Q(("is_pruned", False), ("problem_count__gt", 0)),
                fields=["finished_at"],
                name="import_to_prune",
            ),
        ),
        migrations.AddIndex(
            model_name="feedimport",
            index=models.Index(condition=models.Q(("is_reported", False)), fields=["id"], name="import_to_report"),
        ),
    ]
