from django.urls import path

from review.matching import api

urlpatterns = [path("search/", api.search_listings, name="search")]
