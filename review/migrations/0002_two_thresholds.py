from django.apps.registry import Apps
from django.db import migrations, models

FIRST_SHIPPED_MODEL = "e771d11e0863c5f2ca89026e624dfb3ef663055a47ae0497e510b0034f2f26f4"


def fill(apps: Apps, schema_editor: object) -> None:
    versions = apps.get_model("review", "ModelVersion").objects
    versions.update(product_threshold=models.F("threshold"))
    versions.filter(fingerprint=FIRST_SHIPPED_MODEL).update(is_shipped=True)


class Migration(migrations.Migration):
    dependencies = [("review", "0001_initial")]

    operations = [
        migrations.AddField("modelversion", "product_threshold", models.FloatField(default=0.5)),
        migrations.AddField("modelversion", "is_shipped", models.BooleanField(default=False)),
        migrations.AddField("modelversion", "judged_at_size", models.BigIntegerField(default=0)),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
