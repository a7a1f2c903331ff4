from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("circles", "0002_unused_since"),
    ]

    operations = [
        migrations.AddField(
            model_name="circle",
            name="author",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="circle",
            name="name",
            field=models.CharField(max_length=800),
        ),
        migrations.AlterField(
            model_name="member",
            name="name",
            field=models.CharField(max_length=800),
        ),
    ]
