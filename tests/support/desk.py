"""A reviewer at the desk of a running site, over HTTP."""

import html
import re

import requests

from tests.support.server import ADMIN_PASSWORD, PATIENCE


class Desk(requests.Session):
    def __init__(self, site, username):
        super().__init__()
        self.site = site
        self.trust_env = False  # A proxy of this machine's must not get in between.
        self.headers["Accept-Language"] = "en"
        self.read("/admin/login/")
        self.submit("/admin/login/?next=/admin/", username=username, password=ADMIN_PASSWORD)

    def read(self, path):
        page = self.get(self.site.url + path, timeout=PATIENCE, allow_redirects=False)
        assert page.status_code == 200, path
        return html.unescape(page.text)

    def submit(self, path, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        self.post(self.site.url + path, fields, timeout=PATIENCE).raise_for_status()

    def held_names(self):
        """That section of the round."""
        return re.search(r'<section id="held">.*?</section>', self.read("/admin/"), re.S)[0]
