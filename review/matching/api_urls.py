from django.urls import path

from review.matching import api

urlpatterns = [
    path("search/", api.search_listings, name="search"),
    path("own-matches/", api.own_matches, name="own-matches"),
]
