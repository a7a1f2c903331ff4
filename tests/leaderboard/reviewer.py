from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import reverse


def list_url(model):
    return reverse(f"admin:leaderboard_{model._meta.model_name}_changelist")


def row_url(row):
    return f"{list_url(row)}{row.pk}/change/"


class Reviewer:
    def __init__(self):
        self.user = User.objects.create_user("reviewer", is_staff=True)
        self.user.groups.add(Group.objects.get(name="Reviewers"))
        self.client = Client(headers={"Accept-Language": "en"})
        self.client.force_login(self.user)

    def act(self, action, *rows, **fields):
        """In bulk, from the list. Returns what the desk says of it."""
        form = {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}
        response = self.client.post(list_url(rows[0]), form | fields, follow=True)
        return " ".join(map(str, response.context["messages"]))

    def listed(self, model, **query):
        return list(self.client.get(list_url(model), query).context["cl"].result_list)
