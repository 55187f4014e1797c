from django.urls import re_path

from catalog.views import photos

app_name = "catalog"
urlpatterns = [
    re_path(r"^photos/(?P<sha256>[0-9a-f]{64})\.jpg$", photos.large, name="photo"),
    re_path(r"^photos/(?P<sha256>[0-9a-f]{64})\.small\.jpg$", photos.thumbnail, name="thumbnail"),
]
