from django.urls import path

from review.matching import views

urlpatterns = [path("own-matches/", views.own_matches, name="own-matches")]
