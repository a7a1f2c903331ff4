"""Django's two database backends, each with a guard against the way in which it fails silently.

A guard raises `OperationalError`, which every route answers with 503.
"""

import threading

# Set by the WSGI application. A command may take its time, and may make a new database.
serving = threading.Event()
