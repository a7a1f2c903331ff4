from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("circles", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="circle",
            name="unused_since",
            field=models.DateTimeField(db_index=True, null=True),
        ),
    ]
