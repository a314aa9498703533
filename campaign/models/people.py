"""People, and the links with which they sign in."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone


class Person(AbstractBaseUser):
    """A user, known by one mail address. The same person may referee one campaign and play in another."""

    email = models.EmailField(unique=True)
    is_operator = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=64, default="UTC")

    USERNAME_FIELD = "email"
    objects = BaseUserManager["Person"]()

    def now(self) -> datetime:
        return timezone.localtime(timezone=ZoneInfo(self.time_zone))

    def today(self) -> date:
        return self.now().date()


class SignInLink(models.Model):
    """A sign-in link that works once. One with no person was printed on the console, for the operator."""

    digest = models.CharField(max_length=64, unique=True)
    person = models.ForeignKey(Person, models.CASCADE, null=True)
    expires_at = models.DateTimeField()
