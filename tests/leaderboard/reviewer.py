from html import unescape
from html.parser import HTMLParser
from urllib.parse import urljoin

from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from leaderboard.desk import moderation
from leaderboard.models import Restriction

ROUND = "/admin/"


def list_url(model):
    return reverse(f"admin:leaderboard_{model._meta.model_name}_changelist")


def row_url(row):
    return f"{list_url(row)}{row.pk}/change/"


def player_url(player):
    return reverse("admin:leaderboard_player", args=[player.id])


def said(response):
    return unescape(strip_tags(" ".join(map(str, response.context["messages"]))))


class Form:
    """A form as a page showed it, which can be sent at any later time."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.fields, self.actions, self.text = {}, set(), ""

    def send(self, action=None, *ticked, **fields):
        """Returns the page that comes of it."""
        assert action is None or action in self.actions
        chosen = (
            {"action": action, "_selected_action": [row.pk for row in ticked]} if action else {}
        )
        return self.client.post(self.url, self.fields | chosen | fields, follow=True)


class FormReader(HTMLParser):
    """Each form of a page, with the text of the card or section that leads up to its end."""

    def __init__(self, response):
        super().__init__()
        self.response, self.forms, self.text = response, [], ""
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in ("article", "section"):
            self.text = ""
        elif tag == "form":
            url = urljoin(self.response.wsgi_request.get_full_path(), attrs.get("action", ""))
            self.forms.append(Form(self.response.client, url))
        elif tag == "input" and attrs.get("type") == "hidden":
            self.forms[-1].fields[attrs["name"]] = attrs.get("value", "")
            if attrs["name"] == "action":
                self.forms[-1].actions.add(attrs["value"])
        elif tag == "option" or (tag == "button" and attrs.get("name") == "action"):
            self.forms[-1].actions.add(attrs["value"])

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        if tag == "form":
            self.forms[-1].text = " ".join(self.text.split())


def forms_of(response, saying=""):
    return [form for form in FormReader(response).forms if form.actions and saying in form.text]


def undo(page):
    """Takes the offer beside the page's message."""
    [form] = (form for form in FormReader(page).forms if "ticket" in form.fields)
    return form.send()


def confirm(question):
    [form] = forms_of(question)
    return form.send()


class Reviewer:
    def __init__(self, username="reviewer", language="en"):
        self.user = User.objects.create_user(username, is_staff=True)
        self.user.groups.add(Group.objects.get(name="Reviewers"))
        self.client = Client(headers={"Accept-Language": language})
        self.client.force_login(self.user)

    def promote(self):
        self.user.is_superuser = True
        self.user.save()

    def act(self, action, *rows, **fields):
        """In bulk, on the rows as they are now. Returns what the desk says of it."""
        form = {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}
        return said(self.client.post(list_url(rows[0]), form | fields, follow=True))

    def listed(self, model, **query):
        return list(self.client.get(list_url(model), query).context["cl"].result_list)

    def forms(self, url=ROUND, saying="", **query):
        return forms_of(self.client.get(url, query), saying)

    def form(self, url=ROUND, saying="", **query):
        [form] = self.forms(url, saying, **query)
        return form


def decide(action, row, note=""):
    """Without the desk's pages. The row is a result, a held name or a player."""
    is_player = hasattr(row, "hash")
    return moderation.decide(action, [Restriction(player=row.id) if is_player else row], note=note)
