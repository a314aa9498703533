"""The URLs that django-helpdesk needs to write its mails."""

from django.urls import include, path

urlpatterns = [path("", include("helpdesk.urls"))]
