from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("circles", "0003_held_names"),
        ("leaderboard", "0010_verdicts_from_the_rows"),
    ]
    operations = [
        migrations.RemoveIndex("circle", "circle_name_waits"),
        migrations.RemoveIndex("member", "member_name_waits"),
        migrations.RemoveField("circle", "name_reviewed"),
        migrations.RemoveField("member", "name_reviewed"),
    ]
