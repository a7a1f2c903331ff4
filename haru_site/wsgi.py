"""The site as a WSGI application, with its static files collected."""

import os

from django.conf import settings
from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from haru_site.backends import serving
from haru_site.data_folder import writing_in
from haru_site.server.turns import TakingTurns
from haru_site.static.collect import collect_static_files
from haru_site.static.serving import StaticFiles

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "haru_site.settings")

pages = get_wsgi_application()
with writing_in(settings.HARU_DATA_DIR):
    collect_static_files(settings.STATIC_ROOT)
application = StaticFiles(TakingTurns(pages), settings.STATIC_ROOT, settings.STATIC_URL)
serving.set()
request_started.connect(import_string("haru_site.housekeeping.start"))  # It needs the models.
