"""The site's addresses: the desk's pages and, if they have a secret, the mail provider's webhooks."""

from django.conf import settings
from django.urls import include, path

from mailturns.transports.providers import webhooks

urlpatterns = [path("", include("desk.urls"))]

# Without a secret, Anymail would take a post from anyone.
if settings.ANYMAIL.get("WEBHOOK_SECRET"):
    urlpatterns.insert(0, path("anymail/", include(webhooks.patterns())))

handler400 = "desk.views.errors.bad_request"
handler403 = "desk.views.errors.forbidden"
handler404 = "desk.views.errors.not_found"
handler500 = "desk.views.errors.fault"
