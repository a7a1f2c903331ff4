from django.http import HttpRequest, HttpResponse
from django.urls import path

from haru_site import urls


def idle_service_worker(request: HttpRequest) -> HttpResponse:
    """The real one would go on serving a script from its cache after it has been edited."""
    return HttpResponse("self.skipWaiting();", content_type="text/javascript")


urlpatterns = [path("service-worker.js", idle_service_worker), *urls.urlpatterns]
