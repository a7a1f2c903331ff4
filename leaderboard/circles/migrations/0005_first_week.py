from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("circles", "0004_remove_name_reviewed")]

    operations = [migrations.AddField("member", "first_week", models.DateField(null=True))]
