import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """Only names in the code change: the table and the column stay."""

    dependencies = [("review", "0002_two_thresholds")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Subject", "Dossier"),
                migrations.AlterModelTable("dossier", "review_subject"),
                migrations.RenameField("appeal", "subject", "dossier"),
                migrations.AlterField(
                    "appeal",
                    "dossier",
                    models.OneToOneField(
                        db_column="subject_id",
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appeal",
                        to="review.dossier",
                    ),
                ),
            ]
        )
    ]
