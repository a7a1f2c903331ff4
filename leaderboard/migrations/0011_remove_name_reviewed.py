from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0010_verdicts_from_the_rows")]
    operations = [
        migrations.RemoveIndex("result", "result_name_waits"),
        migrations.RemoveField("result", "name_reviewed"),
    ]
