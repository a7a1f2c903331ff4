from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0005_decisions_from_the_log")]
    operations = [migrations.RemoveField(model_name="restriction", name="note")]
