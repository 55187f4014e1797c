from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException


class Refusal(APIException):
    """Nothing was saved. The message says why, in words for the person who tried."""

    status_code = 409
    default_code = "conflict"


class Gone(Refusal):
    status_code = 404
    default_code = "not_found"
    default_detail = _("That pair is gone: a listing was removed or got other photos.")
