from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_epochs_and_scopes")]

    operations = [
        migrations.AddField("user", "language", models.CharField(db_default="en", default="en", max_length=16)),
    ]
